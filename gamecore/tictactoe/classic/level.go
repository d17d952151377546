package classic

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"madang/gamecore/people"
	"madang/gamecore/tictactoe/xo"
)

// Choose returns the cell that a level plays in an unfinished game, drawn evenly from those it thinks equal.
// Easy plays anywhere. Medium wins, else blocks, else takes the centre, else a corner.
func (b Board) Choose(ctx context.Context, level people.Level, random *rand.Rand) (xo.Cell, error) {
	cells := slices.Collect(candidates(level, b).all)
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	if level != xo.Perfect || len(cells) == 1 {
		return cells[0], nil
	}
	best := newSolver(ctx, b).firstBest(b, cells)
	return best, ctx.Err()
}

// candidates returns the cells that a level would consider. Perfect wins and
// blocks by this rule, since a search sees no difference between a win now and
// one later, nor between the moves of a lost game.
func candidates(l people.Level, b Board) cellSet {
	mover, other := b.sides()
	urgent := cmp.Or(winningCells(b.lines(), mover, other), winningCells(b.lines(), other, mover))
	switch free := b.free(); l {
	case xo.Medium:
		return cmp.Or(urgent, free&b.variant.centre(), free&b.variant.corners(), free)
	case xo.Perfect:
		return cmp.Or(urgent, free)
	default:
		return free
	}
}
