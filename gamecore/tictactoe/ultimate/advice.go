package ultimate

import (
	"context"

	"madang/gamecore/internal/yield"
	"madang/gamecore/tictactoe/xo"
)

const (
	advicePlayouts = 30_000
	// doubtAtLeast keeps an estimate from passing for a proof.
	doubtAtLeast = 0.01
)

// Advise proves what it can of the moves of an unfinished game, and estimates the rest. Half of its playouts go
// evenly to all moves, so that poor ones are judged too. The same position always gets the same advice.
func (p Position) Advise(ctx context.Context) (xo.Advice, error) {
	t := newTree(p, advicePlayouts, 0)
	root := t.nodes[0]
	for made := range uint32(advicePlayouts) {
		if made%pollEvery == 0 {
			if err := yield.Poll(ctx); err != nil {
				return nil, err
			}
		}
		if made < advicePlayouts/2 || t.isSolved() {
			t.step(root.first + made%uint32(root.count))
		} else {
			t.step(t.mostPromising(0))
		}
	}
	var verdicts []xo.Verdict
	for _, move := range t.replies(0) {
		verdicts = append(verdicts, p.verdict(move))
	}
	return xo.Ranked(verdicts), nil
}

// verdict counts only the last move to a win, since the first proof that the tree finds need not be the shortest.
func (p Position) verdict(move node) xo.Verdict {
	switch next := p.After(move.cell()); {
	case move.outcome == xo.Unproved:
		score := max(doubtAtLeast, min(move.mean, 1-doubtAtLeast))
		return xo.Verdict{Cell: move.cell(), Outcome: xo.Unproved, Score: score}
	case next.Winner() != xo.None || next.canWin():
		return xo.Proved(move.cell(), move.outcome, 1)
	}
	return xo.Proved(move.cell(), move.outcome, 0)
}
