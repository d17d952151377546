// Package art paints the things that yutnori is played with, and works out how they move.
// It knows no widget: it draws on a paint.Canvas, most often in the unit square.
package art

import (
	"madang/widgets/internal/paint"
)

// The colours of the things themselves, which are the same in both themes.
var (
	Ink       = paint.RGB(0x2B2622)
	Ivory     = paint.RGB(0xFFFBF0)
	Vermilion = paint.RGB(0xB8402E)
	Gold      = paint.RGB(0xF2B632)

	sepia  = paint.RGB(0x4A3A2A)
	shadow = paint.RGB(0x2A1904)
	white  = paint.RGB(0xFFFFFF)
)

var (
	middle = paint.Pt(.5, .5)
)

func between(from, to, fraction float32) float32 { return from + (to-from)*fraction }

func abs(x float32) float32 {
	if x < 0 {
		return -x
	}
	return x
}
