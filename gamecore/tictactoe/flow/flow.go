// Package flow is how a table plays tic-tac-toe, beyond its rules: the computer's
// seat, Undo, the tally, and the summary for the history.
package flow

import (
	"context"
	"fmt"
	"math/rand/v2"

	"madang/gamecore/history"
	"madang/gamecore/tictactoe"
)

// Flow implements match.Flow. X has seat 0.
type Flow struct{}

// Turn implements match.Flow.
func (Flow) Turn(board tictactoe.Board) int { return int(board.Turn() - tictactoe.X) }

// IsComputer implements match.Flow.
func (Flow) IsComputer(options tictactoe.Options, seat int) bool {
	return options.Computer != tictactoe.Person && seat == int(options.ComputerMark-tictactoe.X)
}

// Cast implements match.Flow: nothing is left to chance.
func (Flow) Cast(*tictactoe.Record) (tictactoe.Cell, bool) { return 0, false }

// Choose implements match.Flow.
func (Flow) Choose(ctx context.Context, options tictactoe.Options, board tictactoe.Board, random *rand.Rand) (tictactoe.Cell, error) {
	return tictactoe.Choose(ctx, options.Computer, board, random)
}

// UndoPoint implements match.Flow.
func (f Flow) UndoPoint(game *tictactoe.Record) int {
	last := len(game.Moves()) - 1
	if f.IsComputer(game.Options(), last%2) {
		return last - 1
	}
	return last
}

// Rematch implements match.Flow.
func (Flow) Rematch(game *tictactoe.Record) tictactoe.Options {
	options := game.Options()
	options.Tally = Tally(game)
	return options
}

// Follow implements match.Flow. Only another set-up starts the tally afresh.
func (Flow) Follow(previous *tictactoe.Record, options tictactoe.Options, borrowed bool) tictactoe.Options {
	options.Tally = tictactoe.Tally{}
	if previous != nil && (borrowed || previous.Practice || setUp(options) == setUp(previous.Options())) {
		options.Tally = Tally(previous)
	}
	return options
}

// setUp leaves out of options what makes no difference to a game.
func setUp(options tictactoe.Options) tictactoe.Options {
	options.Tally = tictactoe.Tally{}
	if options.Computer == tictactoe.Person {
		options.ComputerMark = tictactoe.None
	}
	return options
}

// Tally returns the running score, with a game's own result unless that is practice.
func Tally(game *tictactoe.Record) tictactoe.Tally {
	if game.Practice {
		return game.Options().Tally
	}
	return game.Options().Tally.After(game.State())
}

// People is the history's kind for a game between two people.
const People = "people"

// BoardKey names a variant in the history, as in "4x4/3".
func BoardKey(v tictactoe.Variant) string { return fmt.Sprintf("%dx%d/%d", v.Size, v.Size, v.Line) }

// Summarise files a finished game under its opponent and its board.
func Summarise(game *tictactoe.Record) history.Entry {
	options, winner := game.Options(), game.State().Winner()
	entry := history.Entry{
		Kind: string(options.Computer), Winner: int(winner),
		Board: BoardKey(tictactoe.Variant{Size: options.Size, Line: options.Line}),
	}
	switch {
	case options.Computer == tictactoe.Person:
		entry.Kind = People
	case winner == tictactoe.None:
		entry.Result = history.Drawn
	case winner == options.ComputerMark:
		entry.Result = history.Lost
	default:
		entry.Result = history.Won
	}
	return entry
}
