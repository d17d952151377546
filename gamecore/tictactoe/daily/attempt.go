package daily

import (
	"context"
	"errors"
	"slices"

	"madang/gamecore/tictactoe"
)

var errOutOfTurn = errors.New("that side is not to move")

// Status is how an attempt stands.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	Solved
	Failed // no win can be forced in the moves that are left
)

// Attempt is one try at a puzzle. It is a value: each step returns the next.
type Attempt struct {
	Board tictactoe.Board
	// Left is the number of moves that the player still has.
	Left   int
	Status Status
}

// Begin returns a fresh attempt.
func (p Puzzle) Begin() Attempt { return Attempt{Board: p.Board, Left: p.Moves} }

// Replies tells whether the defender is to move. It does so once after a failure too, which shows the cause.
func (a Attempt) Replies() bool { return a.Board.Turn() == tictactoe.O && !a.Board.Over() }

// Play makes the player's move. After the first, any that wins in time will do.
func (a Attempt) Play(ctx context.Context, cell tictactoe.Cell) (Attempt, error) {
	if a.Status != Playing || a.Replies() {
		return a, errOutOfTurn
	}
	board, err := a.Board.Apply(cell)
	if err != nil {
		return a, err
	}
	advice, err := tictactoe.Advise(ctx, a.Board)
	if err != nil {
		return a, err
	}
	next := Attempt{Board: board, Left: a.Left - 1}
	switch verdict, _ := advice.Of(cell); {
	case board.Winner() == tictactoe.X:
		next.Status = Solved
	case verdict.Outcome != tictactoe.Win || verdict.In == 0 || verdict.In > a.Left:
		next.Status = Failed
	}
	return next, nil
}

// Reply makes the defender's most stubborn move, and returns it.
func (a Attempt) Reply(ctx context.Context) (Attempt, tictactoe.Cell, error) {
	if !a.Replies() {
		return a, 0, errOutOfTurn
	}
	cell, err := a.Hint(ctx)
	if err != nil {
		return a, 0, err
	}
	a.Board, err = a.Board.Apply(cell)
	return a, cell, err
}

// Hint returns the best move. Of equals it takes one that blocks, as a person would.
func (a Attempt) Hint(ctx context.Context) (tictactoe.Cell, error) {
	advice, err := tictactoe.Advise(ctx, a.Board)
	if err != nil {
		return 0, err
	}
	best := advice.Best()
	if plain, _ := tictactoe.Definition.Suggest(a.Board); slices.Contains(best, plain) {
		return plain, nil
	}
	return best[0], nil
}
