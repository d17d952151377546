package tictactoe

import (
	"context"
	"slices"
)

// Outcome is what a move brings its maker if both sides then play perfectly.
type Outcome uint8

// The outcomes. A better one is greater.
const (
	Taken Outcome = iota // the cell cannot be played
	Loss
	Draw
	Win
)

// Outcomes returns, for each cell, what playing there brings the side to move.
// It fails for a finished game, or if ctx ends first.
func Outcomes(ctx context.Context, b Board) ([]Outcome, error) {
	if err := checkOpen(ctx, b); err != nil {
		return nil, err
	}
	return newSolver(ctx, b).outcomes(b)
}

// Review returns the Outcomes before each move of a game. Unless progress is
// nil, it calls it on the same goroutine as each move is done.
func Review(ctx context.Context, game *Record, progress func(done, total int)) ([][]Outcome, error) {
	total := len(game.Moves())
	review := make([][]Outcome, total)
	s := newSolver(ctx, game.Prefix(0).State())
	// Backwards, so that each search finds the later ones in the table.
	for n := range slices.Backward(review) {
		var err error
		if review[n], err = s.outcomes(game.Prefix(n).State()); err != nil {
			return nil, err
		}
		if progress != nil {
			progress(total-n, total)
		}
	}
	return review, nil
}
