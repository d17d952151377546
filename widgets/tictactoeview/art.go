package tictactoeview

import (
	"image/color"
	"math"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

// grid is the geometry, in the unit square, of a board with so many cells a side.
type grid int

const (
	cellGap   = 0.022
	lineWidth = 0.05 // of a cell
)

func (g grid) cellSide() float32 { return (1+cellGap)/float32(g) - cellGap }

func (g grid) corner(cell tictactoe.Cell) paint.Point {
	step := g.cellSide() + cellGap
	return paint.Pt(float32(int(cell)%int(g))*step, float32(int(cell)/int(g))*step)
}

// lineEnds returns where a winning line is drawn: a little past its outer cells' centres.
func (g grid) lineEnds(cells []tictactoe.Cell) (from, to paint.Point) {
	half := g.cellSide() / 2
	first, last := g.corner(cells[0]).Add(half, half), g.corner(cells[len(cells)-1]).Add(half, half)
	over := 0.33 / float32(len(cells)-1)
	return first.Towards(last, -over), first.Towards(last, 1+over)
}

func markColour(mark tictactoe.Mark) color.NRGBA {
	if mark == tictactoe.None {
		return look.Colours().Ink
	}
	return look.Colours().Sides[mark-tictactoe.X]
}

// drawMark draws as much of a mark as a pen would have at a progress.
func drawMark(c paint.Canvas, mark tictactoe.Mark, progress, strength float32) {
	const width = 0.105
	ink := paint.Mix(look.Colours().Card, markColour(mark), strength)
	switch mark {
	case tictactoe.X:
		strokes := [][2]paint.Point{{paint.Pt(.28, .28), paint.Pt(.72, .72)}, {paint.Pt(.72, .28), paint.Pt(.28, .72)}}
		for i, ends := range strokes {
			if fraction := clock.Phase(progress, float32(i)/2, float32(i+1)/2); fraction > 0 {
				c.Line(width, ink, ends[0], ends[0].Towards(ends[1], fraction))
			}
		}
	case tictactoe.O:
		var arc [49]paint.Point
		for i := range arc {
			arc[i] = paint.Pt(.5, .5).Polar(.26, math.Pi*(2*progress*float32(i)/48-0.5))
		}
		c.Line(width, ink, arc[:]...)
	}
}

var outcomeKeys = map[tictactoe.Outcome]string{tictactoe.Loss: "loss", tictactoe.Draw: "draw", tictactoe.Win: "win"}

func outcomeColour(outcome tictactoe.Outcome) color.NRGBA {
	switch p := look.Colours(); outcome {
	case tictactoe.Win:
		return p.Good
	case tictactoe.Loss:
		return p.Bad
	default:
		return p.SoftInk
	}
}

// sketch draws a small board from its cells, row by row, with a line through some of them.
func sketch(cells string, line ...tictactoe.Cell) controls.Art {
	return func(c paint.Canvas) {
		g := grid(math.Sqrt(float64(len(cells))))
		for i, letter := range cells {
			square := c.Within(g.corner(tictactoe.Cell(i)), g.cellSide())
			square.Box(paint.Pt(0, 0), 1, 1, 0.16, look.Colours().Board)
			drawMark(square, map[rune]tictactoe.Mark{'x': tictactoe.X, 'o': tictactoe.O}[letter], 1, 1)
		}
		if line != nil {
			from, to := g.lineEnds(line)
			c.Line(g.cellSide()*lineWidth, look.Colours().Glow, from, to)
		}
	}
}

func (*game) Art(c paint.Canvas) { sketch("x.o.x.o.x")(c) }

func (g *game) howTo() screen.MenuItem {
	return g.env.HowTo("tictactoe", []screen.Lesson{
		{Art: sketch("..o.x...."), Key: "tictactoe.how-turns"},
		{Art: sketch("x.o.x.o.x", 0, 4, 8), Key: "tictactoe.how-line"},
		{Art: sketch(".o..xxxx..o.o...", 4, 5, 6, 7), Key: "tictactoe.how-boards"},
	})
}
