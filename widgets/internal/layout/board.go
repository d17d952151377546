package layout

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/look"
)

// Game is the parts of a game's screen. In a tall window they stand in this order,
// and in a wide one all but the board stand beside it.
type Game struct {
	// Above and Extra are left out where there is no room. Extra, which may be nil, takes spare height,
	// and beside the board so does an Above that is marked Grow.
	Above, Board, Extra, Status, Controls fyne.CanvasObject
	// Spare, which may be nil, is a part of Extra that gives way first to the board of a tall window.
	Spare fyne.CanvasObject
	// Aspect is the board's width over its height.
	Aspect float32
	// Headline, unless zero, is the height at which the status stands first beside a large board.
	Headline float32
}

// AroundBoard lays out a game. The board takes all the room there is.
func AroundBoard(g Game) *fyne.Container {
	if grows(g.Above) {
		g.Above = Grow(g.Above)
	} else {
		g.Above = Layers(g.Above)
	}
	if g.Extra == nil {
		g.Extra = &fyne.Container{Hidden: true}
	} else {
		g.Extra = Grow(g.Extra)
	}
	return Arrange(g.arrange, g.Above, g.Board, g.Extra, g.Status, g.Controls)
}

func (g Game) arrange(size fyne.Size) {
	g.Above.Show()
	if g.Spare != nil {
		g.Spare.Show()
	}
	SetVisible(g.Extra, grows(g.Extra))
	// The window's shorter side, had the header and the margins not been taken off.
	shorterSide := min(size.Width+look.Zoom(28), size.Height+look.Zoom(62))
	arrange, height := g.portrait, g.portraitBoard(size)
	if size.Width > size.Height {
		arrange, height = g.landscape, g.landscapeBoard(size)
	}
	isSmall := func(height float32) bool { return height*max(1, g.Aspect) < 0.6*shorterSide }
	if isSmall(height) && size.Width <= size.Height && g.Spare != nil {
		g.Spare.Hide()
		height = g.portraitBoard(size)
	}
	if isSmall(height) && size.Height > 1.5*size.Width { // too narrow for a column beside the board
		g.Above.Hide()
		height = g.portraitBoard(size)
	}
	if tight := g.tightBoard(size); tight > height && isSmall(height) {
		arrange, height = g.tight, tight
	}
	arrange(size, fyne.NewSize(height*g.Aspect, height))
}

func gap() float32 { return look.Zoom(6) }

// place stacks parts in a box.
func place(x, y, width, height float32, parts ...fyne.CanvasObject) {
	column{gap()}.Layout(parts, fyne.NewSize(width, height))
	for _, part := range visible(parts) {
		part.Move(part.Position().AddXY(x, y))
	}
}

func heightOf(width float32, parts ...fyne.CanvasObject) float32 {
	return column{gap()}.HeightFor(parts, width)
}

func portraitPanel(size fyne.Size) float32 { return min(size.Width, look.Zoom(640)) }

func (g Game) portraitBoard(size fyne.Size) float32 {
	panels := heightOf(portraitPanel(size), g.Above, g.Extra, g.Status, g.Controls)
	return min(size.Height-panels-gap(), size.Width/g.Aspect)
}

func (g Game) portrait(size, board fyne.Size) {
	width := portraitPanel(size)
	above, below := heightOf(width, g.Above), heightOf(width, g.Extra, g.Status, g.Controls)
	spare := size.Height - above - below - board.Height - 2*gap()
	if g.Extra.Visible() || grows(g.Controls) {
		stretch := min(spare, look.Zoom(140))
		spare -= stretch
		below += stretch
	}
	left := (size.Width - width) / 2
	Place(g.Above, left, 0, width, above)
	Place(g.Board, (size.Width-board.Width)/2, above+gap()+spare/2, board.Width, board.Height)
	place(left, size.Height-below, width, below, g.Extra, g.Status, g.Controls)
}

func landscapeGap(size fyne.Size) float32 { return min(look.Zoom(2*look.Margin), size.Width/48) }

func (g Game) landscapeBoard(size fyne.Size) float32 {
	return min(size.Height, (size.Width-look.Zoom(296)-landscapeGap(size))/g.Aspect)
}

func (g Game) landscape(size, board fyne.Size) {
	between := landscapeGap(size)
	width := min(size.Width-board.Width-between, look.Zoom(460))
	left := (size.Width - board.Width - between - width) / 2
	Place(g.Board, left, (size.Height-board.Height)/2, board.Width, board.Height)
	left += board.Width + between
	headline := look.Zoom(g.Headline)
	if headline > 0 && heightOf(width, g.Above, g.Extra, g.Controls)+headline+gap() <= board.Height {
		top := (size.Height - board.Height) / 2
		Place(g.Status, left, top, width, headline)
		place(left, top+headline+gap(), width, board.Height-headline-gap(), g.Above, g.Extra, g.Controls)
		return
	}
	height := heightOf(width, g.Above, g.Extra, g.Status, g.Controls)
	if g.Extra.Visible() || grows(g.Above) {
		height = max(height, board.Height)
	}
	height = min(height, size.Height)
	place(left, (size.Height-height)/2, width, height, g.Above, g.Extra, g.Status, g.Controls)
}

// tightBoard is for a window that is nearly square, as in a phone's split screen.
func (g Game) tightBoard(size fyne.Size) float32 {
	panel := max(2*look.Zoom(look.Touch)+2*gap(), 0.27*size.Width)
	status := max(g.Status.MinSize().Height, look.Zoom(58)) // narrow, so its note takes more lines
	return min(size.Height-status-gap(), (size.Width-panel-gap())/g.Aspect)
}

// tight puts the status under the board, and what else fits in a narrow column beside them.
func (g Game) tight(size, board fyne.Size) {
	width := min(size.Width-board.Width-gap(), 0.45*size.Width)
	left := size.Width - width
	Place(g.Board, (left-gap()-board.Width)/2, 0, board.Width, board.Height)
	Place(g.Status, 0, board.Height+gap(), left-gap(), size.Height-board.Height-gap())
	for _, optional := range []fyne.CanvasObject{g.Above, g.Extra} {
		if heightOf(width, g.Above, g.Extra, g.Controls) > size.Height {
			optional.Hide()
		}
	}
	place(left, 0, width, size.Height, g.Above, g.Extra, g.Controls)
	if !g.Extra.Visible() { // within a thumb's reach
		g.Controls.Move(fyne.NewPos(left, size.Height-g.Controls.Size().Height))
	}
}
