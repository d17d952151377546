// Package turnbased is the contract of a turn-based game.
package turnbased

import (
	"context"
	"math/rand/v2"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/room"
)

// Definition is all that a match, a room and History ask of a game, beyond its rules.
// Its states are plain values. Seats count from 0.
type Definition[O record.Options[S], S record.State[S, M], M record.Move] interface {
	// Defaults returns the first set-up.
	Defaults() O

	// Turn returns the seat that acts.
	Turn(S) int
	// Cast returns the throw that is owed, unless a choice is, or the players throw for themselves.
	Cast(*record.Record[O, S, M]) (throw M, owed bool)
	// Choices returns the legal moves, where no throw is to be cast.
	Choices(S) []M
	// Choose returns a computer's move. It runs on another goroutine, and is never given the seed.
	Choose(ctx context.Context, options O, state S, random *rand.Rand) (M, error)
	// Suggest returns the plain, obvious move for someone who would rather not choose, if there is a choice to make.
	Suggest(S) (M, bool)
	// IsHostMove tells whether a move is made for everyone, as a referee's is, and not by a seat.
	IsHostMove(M) bool
	// TimeLimit returns how long a game may take, or zero if no clock runs now, and the host's move that calls time.
	TimeLimit(O, S) (limit time.Duration, timeUp M)
	// UndoPoint returns the number of moves that Undo keeps, or less than zero if nothing can be undone.
	UndoPoint(*record.Record[O, S, M]) int

	// Decided tells whether the game has its result, which it may have before it is over.
	Decided(S) bool
	// LeadsOn tells whether a game is worth going back to though it has not begun, or has ended, as in a series.
	LeadsOn(O, S) bool
	// Rematch returns the options of the game that follows a finished one.
	Rematch(*record.Record[O, S, M]) O
	// Follow returns options with the player's running score carried over from the
	// previous game, which may be nil. Borrowed options are a record's, not the set-up's.
	Follow(previous *record.Record[O, S, M], options O, borrowed bool) O
	// Summarise returns a decided game's line in History.
	Summarise(*record.Record[O, S, M]) history.Entry

	// Sides returns who plays in each seat, and SideSize the most people in one.
	Sides(O) []people.Side
	SideSize() int
	// WithSides returns options with other sides, or says why the game cannot have them.
	WithSides(O, []people.Side) (O, error)
	// Turns counts the turns that a seat has finished, which tells whose go it is in its team.
	Turns(state S, seat int) int
	// Levels returns the game's own words for Chick, Magpie and Tiger.
	Levels() []people.Level
	IsComputer(options O, seat int) bool

	// Draw and Describe tell a guest's page, which holds no rule, what stands where and what a move does.
	Draw(*record.Record[O, S, M]) room.Picture
	Describe(options O, before S, move M) room.Step
	// Beat is how long a room's computer waits after a move, so that every screen can show it.
	Beat() time.Duration
}
