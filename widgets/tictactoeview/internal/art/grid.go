package art

import (
	"image/color"

	"madang/widgets/internal/paint"
)

// Grid is where the cells are on the paper, given how many there are to a side.
type Grid int

// Nested is the grid of nine small boards.
const Nested Grid = 9

// Field returns the square that the cells fill.
func (g Grid) Field() paint.Rect {
	margin := float32(.06)
	if g == Nested {
		margin = .04
	}
	return paint.Rect{Max: pt(1, 1)}.Inset(margin)
}

// Cell returns the square of a cell.
func (g Grid) Cell(row, column int) paint.Rect { return part(g.Field(), int(g), row, column) }

// Small returns the square of a small board, counted from 0, row by row.
func (g Grid) Small(small int) paint.Rect { return part(g.Field(), 3, small/3, small%3) }

func part(box paint.Rect, parts, row, column int) paint.Rect {
	corner := func(row, column int) paint.Point {
		return box.At(float32(column)/float32(parts), float32(row)/float32(parts))
	}
	return paint.Rect{Min: corner(row, column), Max: corner(row+1, column+1)}
}

// Paint rules the paper, by hand.
func (g Grid) Paint(c paint.Canvas) {
	if g != Nested {
		rule(c, g.Field(), int(g), .005+.036/float32(g), Ink)
		return
	}
	for small := range 9 {
		rule(c, g.Small(small), 3, .004, paint.RGB(0x8C7B62))
	}
	rule(c, g.Field(), 3, .0135, Ink)
}

// rule brushes the lines that divide a square into so many parts a side.
func rule(c paint.Canvas, box paint.Rect, parts int, width float32, ink color.NRGBA) {
	width = max(width, 1/c.Scale())
	end := .015 / box.Width() // which keeps a small board's lines off the large one's
	for i := 1; i < parts; i++ {
		at, lean := float32(i)/float32(parts), .004*float32(1-2*(i%2))
		across := stroke{bowed(box.At(end, at+lean), box.At(1-end, at-lean), lean), pressed(width, .4, float32(i))}
		down := stroke{bowed(box.At(at-lean, end), box.At(at+lean, 1-end), lean), pressed(width, .4, float32(-i))}
		across.paint(c, 0, 1, ink)
		down.paint(c, 0, 1, ink)
	}
}
