package cells

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
)

// Board is a widget of square cells: one picture of all that stands still, and a few objects
// that move over it. The cost of a frame is in the number of objects.
type Board struct {
	widget.BaseWidget
	controls.Described
	Geometry
	// Glided is how far the moving objects are from the step before to the newest.
	Glided  float32
	animate func()
	objects []fyne.CanvasObject
}

// Compose gives the board its picture, which is drawn in cells, and the objects that animate places.
func (b *Board) Compose(still func(paint.Canvas), animate func(), moving ...fyne.CanvasObject) {
	picture := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		side := b.cellSide(size)
		still(c.Within(paint.Pt(b.Border*side, b.Border*side), side))
	})
	b.ComposeOver(picture, animate, moving...)
}

// ComposeOver is Compose for a ground that is more than one picture. It is given the board's size.
func (b *Board) ComposeOver(ground fyne.CanvasObject, animate func(), moving ...fyne.CanvasObject) {
	b.Glided = 1
	b.animate = animate
	b.objects = append([]fyne.CanvasObject{ground}, moving...)
}

// Glide shows the board a fraction of the way through its last step.
func (b *Board) Glide(progress float64) {
	b.Glided = float32(progress)
	b.animate()
}

// Place centres a square object, so many cells wide, on a place of the board.
func (b *Board) Place(o fyne.CanvasObject, centre paint.Point, span float32) {
	side := b.cellSide(b.Size())
	corner := centre.Add(b.Border-span/2, b.Border-span/2)
	layout.Place(o, corner.X*side, corner.Y*side, span*side, span*side)
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return boardRenderer{b} }

type boardRenderer struct{ board *Board }

func (r boardRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r boardRenderer) Objects() []fyne.CanvasObject { return r.board.objects }
func (r boardRenderer) Destroy()                     {}
func (r boardRenderer) Refresh()                     { r.board.animate() }

func (r boardRenderer) Layout(size fyne.Size) {
	r.board.objects[0].Resize(size)
	r.board.animate()
}
