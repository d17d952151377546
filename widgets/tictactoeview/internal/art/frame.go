package art

import (
	"image/color"
	"math"

	"madang/widgets/internal/paint"
)

// Style is what a Frame says. Each has its own shape as well as its own colour.
type Style int

// The styles.
const (
	Lit     Style = iota // a small board to play in
	Next                 // one that the aimed cell would send to
	Cursor               // the cell that is aimed at
	Advised              // a cell that the coach would play
	Latest               // the cell that was played last
)

// Frame points out a cell, or a small board.
type Frame struct {
	Style Style
	Box   paint.Rect
}

// Bounds implements Stamp.
func (f Frame) Bounds() paint.Rect { return f.Box }

// Paint implements Stamp.
func (f Frame) Paint(c paint.Canvas) {
	side := f.Box.Width()
	c = c.Within(f.Box.Min, side)
	width := .007/side + .006
	box := paint.Rect{Max: pt(1, 1)}.Inset(.025 + width)
	switch f.Style {
	case Lit:
		c.Polygon(paint.Fade(paint.RGB(0xFFF9B5), .4), c.Outline(box, .06)...)
		border(c, box, width, amber)
	case Next:
		dashes(c, box.Inset(.015), .8*width)
	case Cursor:
		border(c, box, width, Ink)
	case Advised:
		box = box.Inset(.012)
		c.Polygon(paint.Fade(green, .14), c.Outline(box, .06)...)
		border(c, box, width, green)
	case Latest:
		c.Polygon(paint.Fade(paint.RGB(0x8A6420), .2), c.Outline(box.Inset(-width/2), .16)...)
	}
}

func border(c paint.Canvas, box paint.Rect, width float32, ink color.NRGBA) {
	outline := c.Outline(box, .06)
	c.Line(width, ink, append(outline, outline[0])...)
}

func dashes(c paint.Canvas, box paint.Rect, width float32) {
	const count = 6
	for quarter := range 4 {
		side := c.Turned(box.Centre(), math.Pi/2*float32(quarter))
		for i := range count {
			side.Line(width, Ink, box.At((float32(i)+.25)/count, 0), box.At((float32(i)+.75)/count, 0))
		}
	}
}
