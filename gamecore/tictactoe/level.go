package tictactoe

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"madang/gamecore/people"
)

// Level is how well the computer plays.
type Level = people.Level

// The levels.
const (
	Person  Level = ""        // two people play
	Easy    Level = "easy"    // plays at random
	Medium  Level = "medium"  // wins, else blocks, else takes the centre, else a corner
	Perfect Level = "perfect" // never gives up anything that can be forced
)

func checkLevel(l Level) error {
	if l != Easy && l != Medium && l != Perfect {
		return fmt.Errorf("level %q is not easy, medium or perfect", string(l))
	}
	return nil
}

// Choose returns the cell that a level plays, drawn evenly from those it thinks
// equal. It fails if ctx ends first. Calls have only their arguments in common.
func Choose(ctx context.Context, level Level, b Board, random *rand.Rand) (Cell, error) {
	if err := cmp.Or(checkLevel(level), checkOpen(ctx, b)); err != nil {
		return 0, err
	}
	cells := slices.Collect(candidates(level, b).all)
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	if level != Perfect || len(cells) == 1 {
		return cells[0], nil
	}
	best := newSolver(ctx, b).firstBest(b, cells)
	return best, ctx.Err()
}

// candidates returns the cells that a level would consider. Perfect wins and
// blocks by this rule, since a search sees no difference between a win now and
// one later, nor between the moves of a lost game.
func candidates(l Level, b Board) cellSet {
	mover, other := b.sides()
	urgent := cmp.Or(winningCells(b.lines(), mover, other), winningCells(b.lines(), other, mover))
	switch free := b.free(); l {
	case Medium:
		return cmp.Or(urgent, free&b.variant.centre(), free&b.variant.corners(), free)
	case Perfect:
		return cmp.Or(urgent, free)
	default:
		return free
	}
}

// checkOpen tells why no search of a board should start.
func checkOpen(ctx context.Context, b Board) error {
	if b.Over() {
		return errOver
	}
	return ctx.Err()
}
