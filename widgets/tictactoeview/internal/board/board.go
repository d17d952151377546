package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/tictactoeview/internal/art"
)

// Input is told what a finger or the mouse does. A point runs from 0 to 1 across the cells.
type Input interface {
	// Tap is for a board whose cells are large enough to hit.
	Tap(tictactoe.Cell)
	// Press, Slide and then Lift or Cancel are for the nine small boards.
	Press(paint.Point)
	Slide(paint.Point)
	Lift()
	Cancel()
}

// Board lies over the paper, which is painted with the mat. So is all that has settled on it.
type Board struct {
	widget.BaseWidget
	controls.Described
	// OnSettle, unless nil, is called when PaintPaper would paint something else.
	OnSettle func()

	env      *screen.Env
	input    Input
	shown    Picture
	drawn    Progress
	settled  []art.Stamp
	renderer *renderer
	// finger is the one that came down last. The others are not heard.
	finger int
}

// New returns a board. One with no input is only looked at.
func New(env *screen.Env, position tictactoe.Board, input Input) *Board {
	b := &Board{env: env, input: input, drawn: Finished()}
	b.Pressable = input != nil
	b.renderer = &renderer{board: b}
	b.ExtendBaseWidget(b)
	b.Update(Picture{At(position), NoChoice()})
	return b
}

// PaintPaper paints the paper in the unit square, with its lines and what has settled on it.
func (b *Board) PaintPaper(c paint.Canvas) {
	courtyard.Paper(c, b.shown.grid().Paint)
	for _, stamp := range b.settled {
		stamp.Paint(c)
	}
}

func (b *Board) settle(stamps []art.Stamp) {
	hasChanged := !slices.Equal(stamps, b.settled)
	b.settled = stamps
	if hasChanged && b.OnSettle != nil {
		b.OnSettle()
	}
}

// Shown returns what the board shows.
func (b *Board) Shown() Picture { return b.shown }

// Update shows another picture, which must have the same grid.
func (b *Board) Update(p Picture) {
	if p.isNew && p.Move != b.shown.Move {
		b.drawn = Progress{}
	}
	b.shown = p
	b.Label = b.env.Say("app.board", words.With{"Position": p.Position.String()})
	b.renderer.Refresh()
}

// SetProgress says how much of the latest move is drawn.
func (b *Board) SetProgress(drawn Progress) {
	if drawn != b.drawn {
		b.drawn = drawn
		b.renderer.Layout(b.Size())
	}
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return b.renderer }

func (b *Board) point(at fyne.Position) paint.Point {
	field, side := b.shown.grid().Field(), b.Size().Width
	return paint.Pt((at.X/side-field.Min.X)/field.Width(), (at.Y/side-field.Min.Y)/field.Height())
}

// Tapped implements fyne.Tappable. A tap on the margin goes to the nearest cell.
func (b *Board) Tapped(e *fyne.PointEvent) {
	if b.input == nil || b.shown.isNested() {
		return
	}
	at, size := b.point(e.Position), b.shown.Position.Size()
	index := func(fraction float32) int { return max(0, min(int(fraction*float32(size)), size-1)) }
	b.input.Tap(b.shown.Position.CellAt(index(at.Y), index(at.X)))
}

func (b *Board) follows(e *mobile.TouchEvent) bool {
	return b.input != nil && b.shown.isNested() && e.ID == b.finger
}

// TouchDown implements mobile.Touchable.
func (b *Board) TouchDown(e *mobile.TouchEvent) {
	b.finger = e.ID
	if b.follows(e) {
		b.input.Press(b.point(e.Position))
	}
}

// TouchMoved implements mobile.Movable.
func (b *Board) TouchMoved(e *mobile.TouchEvent) {
	if b.follows(e) {
		b.input.Slide(b.point(e.Position))
	}
}

// TouchUp implements mobile.Touchable.
func (b *Board) TouchUp(e *mobile.TouchEvent) {
	if b.follows(e) {
		b.input.Lift()
	}
}

// TouchCancel implements mobile.Touchable.
func (b *Board) TouchCancel(e *mobile.TouchEvent) {
	if b.follows(e) {
		b.input.Cancel()
	}
}
