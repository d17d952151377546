package art

import (
	"math"
	"math/rand/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/paint"
)

// Mark is an X or an O in a cell.
type Mark struct {
	Mark tictactoe.Mark
	Cell paint.Rect
	// Drawn is how far the brush has got, and Opacity how strong its ink is. Both are from 0 to 1.
	Drawn, Opacity float32
}

// Bounds implements Stamp.
func (m Mark) Bounds() paint.Rect { return m.Cell.Inset(.1 * m.Cell.Width()) }

// Paint implements Stamp.
func (m Mark) Paint(c paint.Canvas) {
	c = c.Within(m.Cell.Min, m.Cell.Width())
	strokes := m.strokes()
	share := 1 / float32(len(strokes))
	for i, s := range strokes {
		drawn := clock.Ease(clock.Phase(m.Drawn, share*float32(i), share*float32(i+1)))
		s.paint(c, 0, drawn, paint.Fade(InkOf(m.Mark), m.Opacity))
		s.streak(c, drawn, m.Opacity)
	}
}

// strokes are a little different in each cell, as a hand's would be, and always the same there.
func (m Mark) strokes() []stroke {
	random := rand.New(rand.NewPCG(uint64(1000*m.Cell.Min.X), uint64(1000*m.Cell.Min.Y)))
	within := func(reach float32) float32 { return reach * (2*random.Float32() - 1) }
	near := func(x, y float32) paint.Point { return pt(x+within(.018), y+within(.018)) }
	if m.Mark == tictactoe.X {
		return []stroke{
			{bowed(near(.235, .225), near(.8, .79), .035+within(.02)), pressed(.145, .36, within(3))},
			{bowed(near(.765, .225), near(.205, .8), -.035+within(.02)), pressed(.135, .3, within(3))},
		}
	}
	start, squash := -1.95+within(.3), within(3)
	round := func(along float32) paint.Point {
		angle := start + 1.9*math.Pi*along
		return pt(.5, .5).Polar(.29+.008*sin(2*angle+squash)+.018*along*along, angle)
	}
	return []stroke{{round, pressed(.135, .26, within(3))}}
}

// Alone paints a mark that fills the unit square.
func Alone(c paint.Canvas, mark tictactoe.Mark) {
	Mark{Mark: mark, Cell: paint.Rect{Max: pt(1, 1)}, Drawn: 1, Opacity: 1}.Paint(c.Around(pt(.5, .5), 1.2))
}
