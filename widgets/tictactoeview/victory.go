package tictactoeview

import (
	"image/color"
	"math"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// victory is the stroke through a winning line, and the sparks that fly from it.
// They are plain shapes, so a frame paints nothing anew.
type victory struct {
	*fyne.Container
	line   *canvas.Line
	ends   [2]*canvas.Circle
	sparks [30]*canvas.Circle
}

func newVictory() *victory {
	v := &victory{line: &canvas.Line{}, ends: [2]*canvas.Circle{{}, {}}}
	v.Container = container.NewWithoutLayout(v.line, v.ends[0], v.ends[1])
	for i := range v.sparks {
		v.sparks[i] = &canvas.Circle{}
		v.Add(v.sparks[i])
	}
	return v
}

// show draws a board's victory at a progress through its winning move, on a square of a side.
func (v *victory) show(board tictactoe.Board, progress, side float32) {
	stroke, burst := clock.Ease(clock.Phase(progress, 0.17, 0.42)), clock.Phase(progress, 0.38, 1)
	layout.SetVisible(v.Container, board.Winner() != tictactoe.None && stroke > 0)
	if !v.Visible() {
		return
	}
	grid, glow := grid(board.Size()), look.Colours().Glow
	dot := func(circle *canvas.Circle, at paint.Point, width float32, fill color.NRGBA) {
		circle.FillColor = fill
		layout.Place(circle, (at.X-width/2)*side, (at.Y-width/2)*side, width*side, width*side)
	}
	from, to := grid.lineEnds(board.WinningLine())
	tip, swell := from.Towards(to, stroke), 4*burst*(1-burst)*(1-burst)
	width := grid.cellSide() * lineWidth * (1 + 2*swell)
	dot(v.ends[0], from, width, glow)
	dot(v.ends[1], tip, width, glow)
	v.line.StrokeColor, v.line.StrokeWidth = glow, width*side
	v.line.Position1, v.line.Position2 = fyne.NewPos(from.X*side, from.Y*side), fyne.NewPos(tip.X*side, tip.Y*side)
	v.line.Refresh()

	random, flown := rand.New(rand.NewPCG(1, 1)), 1-(1-burst)*(1-burst)*(1-burst)
	colours := []color.NRGBA{glow, markColour(board.Winner())}
	for i, spark := range v.sparks {
		start := from.Towards(to, float32(i)/float32(len(v.sparks)-1))
		at := start.Polar(flown*(0.1+0.25*random.Float32()), 2*math.Pi*random.Float32()).Add(0, 0.08*burst*burst)
		layout.SetVisible(spark, burst > 0 && burst < 1)
		dot(spark, paint.Pt(paint.Clamp(at.X), paint.Clamp(at.Y)), 0.045*(1-burst*burst)*(0.5+random.Float32()/2),
			colours[i%2])
	}
}
