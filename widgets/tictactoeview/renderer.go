package tictactoeview

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// boardRenderer has one picture for all that stands still, a small one for the
// mark being drawn, and plain shapes for a win.
type boardRenderer struct {
	board         *board
	still, newest *controls.Picture
	victory       *victory
	objects       []fyne.CanvasObject
	hints         []*controls.Label
}

func newBoardRenderer(b *board) *boardRenderer {
	r := &boardRenderer{board: b, victory: newVictory()}
	r.still = controls.NewPicture(r.drawStill)
	r.newest = controls.NewPicture(func(c paint.Canvas) {
		drawMark(c, b.shown.board.At(b.shown.newest), r.markDrawn(), 1)
	})
	return r
}

func (r *boardRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *boardRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *boardRenderer) Destroy()                     {}

func (r *boardRenderer) Refresh() {
	r.objects = []fyne.CanvasObject{r.still, r.newest, r.victory.Container}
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
	r.victory.Resize(size)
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

// markDrawn is quicker for a winning mark, whose animation goes on to the victory.
func (r *boardRenderer) markDrawn() float32 {
	if r.board.shown.board.Winner() == tictactoe.None {
		return 0.15 + 0.85*r.board.drawn
	}
	return clock.Phase(r.board.drawn, -0.03, 0.17)
}

func (r *boardRenderer) animate() {
	r.newest.Repaint()
	r.victory.show(r.board.shown.board, r.board.drawn, r.board.Size().Width)
}

func (r *boardRenderer) drawStill(c paint.Canvas) {
	s, p := r.board.shown, look.Colours()
	grid, winning := grid(s.board.Size()), s.board.WinningLine()
	best := slices.Max(append([]tictactoe.Outcome{tictactoe.Draw}, r.board.choice.outcomes...))
	for cell := range tictactoe.Cell(grid * grid) {
		fill, edge, edgeWidth := p.Card, p.Edge, float32(0.012)
		strength := float32(1)
		switch {
		case cell == r.board.choice.cursor && !s.board.Over():
			edge, edgeWidth = p.Ink, 0.035
		case r.board.choice.outcomes != nil && r.board.choice.outcomes[cell] == best:
			edge, edgeWidth = p.Glow, 0.035
		case slices.Contains(winning, cell):
			fill, edge = paint.Mix(p.Card, p.Glow, 0.18), p.Glow
		case len(winning) > 0:
			strength = 0.4 // so that the line stands out
		}
		square := c.Within(grid.corner(cell), grid.cellSide())
		square.Box(paint.Pt(0, 0), 1, 1, 0.14, edge)
		square.Box(paint.Pt(edgeWidth, edgeWidth), 1-2*edgeWidth, 1-2*edgeWidth, 0.14-edgeWidth, fill)
		if cell == r.board.choice.played {
			drawMark(square.Around(paint.Pt(.5, .4), .7), s.board.Turn(), 1, 0.5)
		} else if cell != s.newest {
			drawMark(square, s.board.At(cell), 1, strength)
		}
	}
}
