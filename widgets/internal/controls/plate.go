package controls

import (
	"image/color"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// Plate is a back with round corners, for a screen that moves. It is painted, since
// under software rendering Fyne's round rectangle costs over twice as much as a picture.
type Plate struct {
	*Picture
	face PlateFace
}

// PlateFace is how a plate looks. Rim is the width of its edge.
type PlateFace struct {
	Fill, Edge color.NRGBA
	Rim        float32
}

// NewPlate returns a clear plate.
func NewPlate() *Plate {
	p := &Plate{}
	p.Picture = NewDrawing(func(c paint.Canvas, size fyne.Size) {
		p.face.Paint(c, paint.Rect{Max: paint.Pt(size.Width, size.Height)}, look.Zoom(look.Radius))
	})
	return p
}

// Set colours the plate, with the usual rim.
func (p *Plate) Set(fill, edge color.NRGBA) { p.setFace(PlateFace{fill, edge, look.Zoom(2)}) }

func (p *Plate) setFace(face PlateFace) {
	if face != p.face {
		p.face = face
		p.Repaint()
	}
}

// Paint paints a plate as a part of another picture.
func (f PlateFace) Paint(c paint.Canvas, box paint.Rect, radius float32) {
	c.Polygon(f.Edge, c.Outline(box, radius)...)
	if f.Fill != f.Edge {
		c.Polygon(f.Fill, c.Outline(box.Inset(f.Rim), radius-f.Rim)...)
	}
}
