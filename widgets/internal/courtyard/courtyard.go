// Package courtyard paints what the board games share: the straw mat, the paper on it, and a shout over both.
// In the dark theme they are the same things by lamplight.
package courtyard

import (
	"image/color"

	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

var (
	ink    = paint.RGB(0x2B2622)
	ivory  = paint.RGB(0xFFFBF0)
	sepia  = paint.RGB(0x4A3A2A)
	shadow = paint.RGB(0x2A1904)
	white  = paint.RGB(0xFFFFFF)

	middle = paint.Pt(.5, .5)
	square = paint.Rect{Max: paint.Pt(1, 1)}
)

// glow is a light's colour in the middle of a thing and in its corners.
type glow struct{ middle, corners color.NRGBA }

// lighting is how a thing is lit in the light theme and in the dark one.
type lighting struct{ day, lamp glow }

func (l lighting) shine(c paint.Canvas, box paint.Rect) {
	light := l.day
	if look.Colours().Background.R < look.Colours().Ink.R {
		light = l.lamp
	}
	c.Light(box, light.middle, light.corners)
}
