package kit

import (
	"image/color"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/paint"
)

// Share is one part of a bar.
type Share struct {
	Colour color.NRGBA
	Part   float32
}

// NewBar returns a bar that is filled from the left with what shares returns.
func NewBar(shares func() []Share) *Picture {
	return NewDrawing(func(c paint.Canvas, size fyne.Size) {
		c.Box(pt(0, 0), size.Width, size.Height, size.Height/2, Colours().Edge)
		var x float32
		for _, share := range shares() {
			width := size.Width * share.Part
			c.Box(pt(x, 0), width, size.Height, size.Height/2, share.Colour)
			x += width
		}
	})
}
