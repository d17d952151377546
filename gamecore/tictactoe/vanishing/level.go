package vanishing

import (
	"cmp"
	"context"
	"math/rand/v2"

	"madang/gamecore/people"
	"madang/gamecore/tictactoe/xo"
)

// Advise proves the outcome of every move of an unfinished game. A way to win that passes through a
// position for the third time is none, so a game with such positions is solved afresh.
func (g Game) Advise(ctx context.Context) (xo.Advice, error) {
	s := solved()
	if drawn := g.seenTwice(); len(drawn) > 0 {
		s = solve(drawn)
	}
	var verdicts []xo.Verdict
	for cell := range g.now.free().All {
		verdicts = append(verdicts, s.verdict(g.now, cell))
	}
	return xo.Ranked(verdicts), ctx.Err()
}

// Choose returns the cell that a level plays in an unfinished game, drawn evenly from those it thinks equal.
// Easy plays anywhere. Medium wins, else blocks. Perfect takes the quickest win, else a draw, else the slowest loss.
func (g Game) Choose(ctx context.Context, level people.Level, random *rand.Rand) (xo.Cell, error) {
	cells := g.Legal()
	switch level {
	case xo.Medium:
		free := g.now.free()
		cells = cellsOf(cmp.Or(winningCells(g.now.mover, free), winningCells(g.now.other, free), free))
	case xo.Perfect:
		advice, err := g.Advise(ctx)
		if err != nil {
			return 0, err
		}
		cells = advice.Best()
	}
	return cells[random.IntN(len(cells))], nil
}

func winningCells(marks queue, free xo.Nine) xo.Nine {
	if marks.length() == mostMarks {
		marks >>= digitBits
	}
	return marks.cells().Completing() & free
}
