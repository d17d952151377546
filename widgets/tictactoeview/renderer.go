package tictactoeview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// boardRenderer has one picture for all that stands still, a small one for the
// mark being drawn, and plain shapes for the winning line.
type boardRenderer struct {
	board         *board
	still, newest *controls.Picture
	line          *canvas.Line
	lineEnds      [2]*canvas.Circle
	objects       []fyne.CanvasObject
	hints         []*controls.Label
}

func newBoardRenderer(b *board) *boardRenderer {
	r := &boardRenderer{board: b, line: &canvas.Line{}, lineEnds: [2]*canvas.Circle{{}, {}}}
	r.still = controls.NewPicture(r.drawStill)
	r.newest = controls.NewPicture(func(c paint.Canvas) {
		mark, _ := r.phases()
		drawMark(c, b.shown.board.At(b.shown.newest), mark, 1)
	})
	return r
}

func (r *boardRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *boardRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *boardRenderer) Destroy()                     {}

func (r *boardRenderer) Refresh() {
	r.objects = []fyne.CanvasObject{r.still, r.newest, r.line, r.lineEnds[0], r.lineEnds[1]}
	r.hints = make([]*controls.Label, len(r.board.choice.outcomes))
	for cell, outcome := range r.board.choice.outcomes {
		if outcome != tictactoe.Taken {
			label := controls.Heading(r.board.env.Say("tictactoe.outcome-"+outcomeKeys[outcome]), 15).Centred()
			label.Colour = outcomeColour(outcome)
			r.hints[cell], r.objects = label, append(r.objects, label)
		}
	}
	r.still.Repaint()
	r.Layout(r.board.Size())
}

func (r *boardRenderer) Layout(size fyne.Size) {
	s := r.board.shown
	grid, side := grid(s.board.Size()), size.Width
	r.still.Resize(size)
	for cell, label := range r.hints {
		if label == nil {
			continue
		}
		corner, width := grid.corner(tictactoe.Cell(cell)), grid.cellSide()*side
		top, height := corner.Y*side, width
		if tictactoe.Cell(cell) == r.board.choice.played {
			top, height = top+width*0.94-look.Zoom(15), look.Zoom(14) // clear of the faint mark
		}
		layout.Place(label, corner.X*side+2, top, width-4, height)
	}
	layout.SetVisible(r.newest, s.newest != noCell)
	corner := grid.corner(s.newest)
	layout.Place(r.newest, corner.X*side, corner.Y*side, grid.cellSide()*side, grid.cellSide()*side)
	r.animate()
}

// phases splits the animation of a winning move between its mark and the line.
func (r *boardRenderer) phases() (mark, line float32) {
	drawn := r.board.drawn
	if r.board.shown.board.Winner() == tictactoe.None {
		return 0.15 + 0.85*drawn, 0
	}
	return clock.Phase(drawn, -0.05, 0.35), clock.Ease(clock.Phase(drawn, 0.35, 1))
}

func (r *boardRenderer) animate() {
	r.newest.Repaint()
	_, progress := r.phases()
	for _, part := range []fyne.CanvasObject{r.line, r.lineEnds[0], r.lineEnds[1]} {
		layout.SetVisible(part, progress > 0)
	}
	if progress == 0 {
		return
	}
	board, side := r.board.shown.board, r.board.Size().Width
	grid, ink := grid(board.Size()), look.Colours().Glow
	from, to := grid.lineEnds(board.WinningLine())
	width := grid.cellSide() * side * lineWidth
	var ends [2]fyne.Position
	for i, end := range []paint.Point{from, from.Towards(to, progress)} {
		ends[i] = fyne.NewPos(end.X*side, end.Y*side)
		r.lineEnds[i].FillColor = ink
		layout.Place(r.lineEnds[i], ends[i].X-width/2, ends[i].Y-width/2, width, width)
	}
	r.line.StrokeColor, r.line.StrokeWidth, r.line.Position1, r.line.Position2 = ink, width, ends[0], ends[1]
	r.line.Refresh()
}

func (r *boardRenderer) drawStill(c paint.Canvas) {
	s, p := r.board.shown, look.Colours()
	grid, winning := grid(s.board.Size()), s.board.WinningLine()
	best := slices.Max(append([]tictactoe.Outcome{tictactoe.Draw}, r.board.choice.outcomes...))
	for cell := range tictactoe.Cell(grid * grid) {
		fill, edge, edgeWidth := p.Card, p.Edge, float32(0.012)
		switch {
		case cell == r.board.choice.cursor && !s.board.Over():
			edge, edgeWidth = p.Ink, 0.035
		case r.board.choice.outcomes != nil && r.board.choice.outcomes[cell] == best:
			edge, edgeWidth = p.Glow, 0.035
		case slices.Contains(winning, cell):
			fill, edge = paint.Mix(p.Card, p.Glow, 0.18), p.Glow
		}
		square := c.Within(grid.corner(cell), grid.cellSide())
		square.Box(paint.Pt(0, 0), 1, 1, 0.14, edge)
		square.Box(paint.Pt(edgeWidth, edgeWidth), 1-2*edgeWidth, 1-2*edgeWidth, 0.14-edgeWidth, fill)
		if cell == r.board.choice.played {
			drawMark(square.Around(paint.Pt(.5, .4), .7), s.board.Turn(), 1, 0.5)
		} else if cell != s.newest {
			drawMark(square, s.board.At(cell), 1, 1)
		}
	}
}
