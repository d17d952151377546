package stage

import (
	"image/color"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/geom"
)

// plate is a large back with round corners. It is painted, since under
// software rendering Fyne's round rectangle costs over twice as much as a picture.
type plate struct {
	*controls.Picture
	fill, edge color.NRGBA
}

func newPlate() *plate {
	p := &plate{}
	p.Picture = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		drawPlate(c, geom.Box(size), look.Radius, p.fill, p.edge)
	})
	return p
}

func (p *plate) set(fill, edge color.NRGBA) {
	if fill != p.fill || edge != p.edge {
		p.fill, p.edge = fill, edge
		p.Repaint()
	}
}

func drawPlate(c paint.Canvas, box paint.Rect, radius float32, fill, edge color.NRGBA) {
	const rim = 2
	c.Polygon(edge, c.Outline(box, look.Zoom(radius))...)
	if fill != edge {
		c.Polygon(fill, c.Outline(box.Inset(look.Zoom(rim)), look.Zoom(radius-rim))...)
	}
}
