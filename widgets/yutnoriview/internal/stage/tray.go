package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/text"
)

// chip is a throw to spend, or with real sticks one to enter.
type chip struct {
	*controls.Button
	face    art.Face
	picture *controls.Picture
}

// Tray is the part of the mat where the sticks lie, beside the throws in the bank or else the last one.
type Tray struct {
	widget.BaseWidget
	controls.Described
	tapped   func()
	env      *screen.Env
	entering bool

	chips []*chip
	// bed marks where the sticks lie.
	bed            *fyne.Container
	plaque, prompt *controls.Picture
	spent          art.Toss
	thrower        uint8
	content        *fyne.Container
}

func newTray(env *screen.Env, tapped func(), chipTapped func(yutnori.Throw)) *Tray {
	t := &Tray{env: env, tapped: tapped, bed: layout.Layers()}
	t.Described = controls.Described{Label: env.Say("yutnori.flick"), Pressable: true}
	t.plaque = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		art.Face{Throw: t.spent.Throw, Name: text.ThrowName(env, t.spent.Throw)}.Plaque(c, geom.Box(size), t.thrower)
	})
	t.prompt = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) { art.Prompt(c, geom.Box(size), t.Label) })
	t.content = layout.Arrange(t.arrange, t.bed, t.plaque, t.prompt)
	for _, throw := range board.Throws {
		c := &chip{}
		c.picture = controls.NewDrawing(func(on paint.Canvas, size fyne.Size) { c.face.Paint(on, geom.Box(size)) })
		c.Button = controls.NewCardButton(text.ThrowName(env, throw), c.picture, func() { chipTapped(throw) }).OnPlate()
		t.chips = append(t.chips, c)
		t.content.Add(c.Button)
	}
	t.ExtendBaseWidget(t)
	return t
}

func (t *Tray) update(s scene.Picture) {
	t.entering = s.Options.RealSticks && s.Awaits(yutnori.Throwing)
	for i, throw := range board.Throws {
		c, p := t.chips[i], look.Colours()
		face := art.Face{Throw: throw, Name: c.Name, Ink: p.Ink, Dots: p.Action}
		if throw != yutnori.Nak {
			face.Count = int(s.State.Bank[throw])
		}
		layout.SetVisible(c.Button, face.Count > 0 || t.entering && s.State.Rules.Odds()[throw] > 0)
		if face.Count == 1 && !t.entering {
			face.Count = 0
		}
		if s.Chip == throw {
			face.Ink, face.Dots = p.Background, p.Background
		}
		c.Styled(controls.ChosenIf(s.Chip == throw))
		if face != c.face {
			c.face = face
			c.picture.Repaint()
		}
	}
	if t.spent != s.Thrown || t.thrower != s.Thrower {
		t.spent, t.thrower = s.Thrown, s.Thrower
		t.plaque.Repaint()
	}
	layout.SetVisible(t.plaque, s.Moves > 0 && s.Toss == nil && len(t.shownChips()) == 0)
	layout.SetVisible(t.prompt, s.Awaits(yutnori.Throwing) && !t.entering)
}

func (t *Tray) shownChips() (shown []fyne.CanvasObject) {
	for _, c := range t.chips {
		if c.Visible() {
			shown = append(shown, c.Button)
		}
	}
	return shown
}

const chipGap = 4

// trayHeight returns a height in which so many chips always fit.
func trayHeight(chips int, width float32) float32 {
	step := look.Zoom(look.Touch + chipGap)
	columns := max(1, int((width+look.Zoom(chipGap))/step))
	return step*float32(max(2, (chips+columns-1)/columns)) - look.Zoom(chipGap)
}

// cellFor returns the best size for so many cards in a box, and how many then stand in a row.
func cellFor(count int, box paint.Rect) (best fyne.Size, columns int) {
	gap, largest := look.Zoom(chipGap), fyne.NewSize(look.Zoom(168), look.Zoom(76))
	worth := func(cell fyne.Size) float32 { return min(cell.Width, cell.Height) + cell.Width/8 }
	for across := 1; across <= count; across++ {
		rows := (count + across - 1) / across
		cell := fyne.NewSize((box.Width()+gap)/float32(across)-gap, (box.Height()+gap)/float32(rows)-gap).Min(largest)
		if takesTap(cell) && worth(cell) > worth(best) {
			best, columns = cell, across
		}
	}
	return best, columns
}

func takesTap(cell fyne.Size) bool {
	return min(cell.Width, cell.Height) >= look.Zoom(look.Touch)-0.005
}

// arrange puts the sticks beside the cards or above them, and leaves them out where the cards need all the space.
func (t *Tray) arrange(size fyne.Size) {
	cards := t.shownChips()
	if t.plaque.Visible() {
		cards = append(cards, t.plaque)
	}
	whole := geom.Box(size)
	bed, rest := whole, whole
	if size.Width > 1.2*size.Height {
		bed.Max.X = min(1.2*size.Height, .46*size.Width)
		rest.Min.X = bed.Max.X
	} else {
		bed.Max.Y = size.Height / 2
		rest.Min.Y = bed.Max.Y
	}
	if t.prompt.Visible() {
		rest.Max.Y -= look.Zoom(look.Enlarged(22))
	}
	_, columns := cellFor(len(cards), rest)
	crowded := t.entering || len(cards) > 0 && columns == 0
	layout.SetVisible(t.bed, !crowded)
	geom.Put(t.bed, bed)
	if crowded {
		t.prompt.Resize(fyne.Size{})
		arrangeCards(cards, whole)
		return
	}
	below := arrangeCards(cards, rest)
	layout.Place(t.prompt, rest.Min.X, below, rest.Width(), size.Height-rest.Max.Y)
}

// arrangeCards centres cards in a box, and returns where they end.
func arrangeCards(cards []fyne.CanvasObject, box paint.Rect) (bottom float32) {
	cell, columns := cellFor(len(cards), box)
	if columns == 0 {
		return box.Centre().Y
	}
	gap := look.Zoom(chipGap)
	step, rows := cell.AddWidthHeight(gap, gap), (len(cards)+columns-1)/columns
	grid := paint.Centred(box.Centre(), step.Width*float32(columns)-gap, step.Height*float32(rows)-gap)
	for i, card := range cards {
		layout.Place(card, grid.Min.X+step.Width*float32(i%columns), grid.Min.Y+step.Height*float32(i/columns),
			cell.Width, cell.Height)
	}
	return grid.Max.Y
}

// CreateRenderer implements fyne.Widget.
func (t *Tray) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.content) }

// Tapped implements fyne.Tappable.
func (t *Tray) Tapped(*fyne.PointEvent) { t.tapped() }

// Children tells the layouts what is inside.
func (t *Tray) Children() []fyne.CanvasObject { return []fyne.CanvasObject{t.content} }
