package chart

import (
	"image/color"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// Segment is one part of a bar.
type Segment struct {
	Colour color.NRGBA
	Part   float32
}

// NewBar returns a bar that is filled from the left with what segments returns.
func NewBar(segments func() []Segment) *controls.Picture {
	return controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		c.Box(paint.Pt(0, 0), size.Width, size.Height, size.Height/2, look.Colours().Edge)
		var x float32
		for _, segment := range segments() {
			width := size.Width * segment.Part
			c.Box(paint.Pt(x, 0), width, size.Height, size.Height/2, segment.Colour)
			x += width
		}
	})
}
