// Package art paints tic-tac-toe in ink. It knows no widget and no rule, and draws on a paper that is the unit square.
package art

import (
	"image/color"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/paint"
)

// The colours of what is on the paper, which are the same in both themes.
var (
	Ink   = paint.RGB(0x2B2622)
	Ivory = paint.RGB(0xFFFBF0)

	paper = paint.RGB(0xF6EAD0)
	amber = paint.RGB(0xE69A0B)
	green = paint.RGB(0x1C6B41)
)

var pt = paint.Pt

// InkOf returns the colour of a mark.
func InkOf(mark tictactoe.Mark) color.NRGBA {
	if mark == tictactoe.O {
		return paint.RGB(0xC8372D)
	}
	return paint.RGB(0x2563A8)
}

// Stamp is one thing on the paper. Stamps are plain values, and equal ones look the same.
type Stamp interface {
	// Bounds holds all that Paint paints.
	Bounds() paint.Rect
	Paint(paint.Canvas)
}

// Card paints a plain sheet, for a picture too small to show the paper's grain.
func Card(c paint.Canvas) {
	c.Box(pt(0, 0), 1, 1, .07, paint.RGB(0xD9C59B))
	c.Box(pt(.012, .012), .976, .976, .06, paper)
}
