// Package match runs a turn-based game whole: seats, whose turn it is, throws,
// computers, Undo and the rematch. It needs no screen. A person here, a computer
// and a person elsewhere all play by Act, and all learn what happened by events.
package match

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/schedule"
)

// Flow is a game's own part of a match, beyond its rules.
type Flow[O record.Options[S], S record.State[S, M], M record.Move] interface {
	// Turn returns the seat, from 0, that acts in a state.
	Turn(S) int
	IsComputer(options O, seat int) bool
	// Cast returns the throw that is owed, unless a choice is or the players throw for themselves.
	Cast(*record.Record[O, S, M]) (throw M, owed bool)
	// Choose returns a computer's move. It runs on another goroutine, and is never given the seed.
	Choose(ctx context.Context, options O, state S, random *rand.Rand) (M, error)
	// UndoPoint returns the number of moves that Undo keeps, or less than zero if nothing can be undone.
	UndoPoint(*record.Record[O, S, M]) int
	// Rematch returns the options of the game that follows a finished one.
	Rematch(*record.Record[O, S, M]) O
	// Follow returns options with the player's running score carried over from the
	// previous game, which may be nil. Borrowed options are a record's, not the set-up's.
	Follow(previous *record.Record[O, S, M], options O, borrowed bool) O
}

// Config is all that a match takes from outside.
type Config[O record.Options[S], S record.State[S, M], M record.Move] struct {
	Flow  Flow[O, S, M]
	Slot  *saves.Slot[O, S, M]
	Clock schedule.Clock
	// NewSeed gives each game its seed. Whims makes the computers differ, and has nothing to do with the throws.
	NewSeed func() uint64
	Whims   *rand.Rand
}

// Action is what a seat does: a move, or a throw that the match casts.
type Action[M record.Move] struct {
	Seat int
	// Revision is the one that the actor saw.
	Revision int
	Throw    bool
	Move     M
}

// The causes for which a match refuses. A refusal changes nothing.
var (
	ErrNoGame        = errors.New("there is no game")
	ErrStale         = errors.New("the game has changed since")
	ErrOver          = errors.New("the game is over")
	ErrNotOver       = errors.New("the game is not over")
	ErrOutOfTurn     = errors.New("it is another seat's turn")
	ErrThrowOwed     = errors.New("a throw is owed, which the match casts")
	ErrNoThrowOwed   = errors.New("no throw is owed")
	ErrIllegal       = errors.New("the rules refuse the move")
	ErrNothingToUndo = errors.New("there is no choice to undo")
)

// Change is a kind of event.
type Change int

// The changes.
const (
	Moved  Change = iota
	Undone        // the same game has fewer moves
	Opened        // another game has taken its place
)

// Event says what happened. Seat, Move and Before are set for a move.
type Event[S any, M record.Move] struct {
	Change   Change
	Revision int
	// Moves counts the game's moves after the event.
	Moves         int
	Seat          int
	Move          M
	Before, After S
}

// Match is used on its clock's goroutine only. Its computers wait for Resume.
type Match[O record.Options[S], S record.State[S, M], M record.Move] struct {
	config   Config[O, S, M]
	game     *record.Record[O, S, M]
	revision int
	watchers []func(Event[S, M])
	untold   []Event[S, M]
	computer computer
}

// New returns a match with no game open.
func New[O record.Options[S], S record.State[S, M], M record.Move](config Config[O, S, M]) *Match[O, S, M] {
	return &Match[O, S, M]{config: config}
}

// Game returns the open game, or nil. The caller must not change it.
func (m *Match[O, S, M]) Game() *record.Record[O, S, M] { return m.game }

// Revision rises with every event, and never falls.
func (m *Match[O, S, M]) Revision() int { return m.revision }

// Watch has a function told of every event, in order, once the game is saved.
func (m *Match[O, S, M]) Watch(watcher func(Event[S, M])) { m.watchers = append(m.watchers, watcher) }

// Act plays an action, or says why not.
func (m *Match[O, S, M]) Act(action Action[M]) error {
	if err := m.checkCurrent(); err != nil {
		return err
	}
	before := m.game.State()
	throw, owed := m.config.Flow.Cast(m.game)
	switch {
	case action.Revision != m.revision:
		return ErrStale
	case before.Over():
		return ErrOver
	case action.Seat != m.config.Flow.Turn(before):
		return ErrOutOfTurn
	case owed && !action.Throw:
		return ErrThrowOwed
	case action.Throw && !owed:
		return ErrNoThrowOwed
	case owed:
		action.Move = throw
	case m.isTableMove(action.Move):
		return ErrTableMove
	}
	if err := m.game.Play(action.Move); err != nil {
		return fmt.Errorf("%w: %w", ErrIllegal, err)
	}
	m.config.Slot.Save(m.game)
	m.tell(Event[S, M]{Change: Moved, Seat: action.Seat, Move: action.Move, Before: before})
	return nil
}

// Undo goes back to before a person's last choice. The same throws then fall again.
func (m *Match[O, S, M]) Undo() error {
	if err := m.checkCurrent(); err != nil {
		return err
	}
	undone := m.game
	kept := m.config.Flow.UndoPoint(undone)
	if kept < 0 {
		return ErrNothingToUndo
	}
	m.game = undone.Prefix(kept)
	m.game.Help.Undo = true
	m.config.Slot.Revise(undone, m.game)
	m.tell(Event[S, M]{Change: Undone})
	return nil
}

// NoteHint marks the game in progress as played with the coach's help.
func (m *Match[O, S, M]) NoteHint() {
	if m.checkCurrent() == nil && !m.game.Help.Hints && !m.game.State().Over() {
		m.game.Help.Hints = true
		m.config.Slot.Save(m.game)
	}
}

// checkCurrent picks up a game that another copy of the app has saved, rather than write over it.
func (m *Match[O, S, M]) checkCurrent() error {
	if m.game == nil {
		return ErrNoGame
	}
	m.config.Slot.Refresh()
	if m.game != m.config.Slot.Saved() {
		m.openSaved()
		return ErrStale
	}
	return nil
}

// tell keeps the order of events even if a watcher acts on one.
func (m *Match[O, S, M]) tell(event Event[S, M]) {
	m.revision++
	event.Revision, event.Moves, event.After = m.revision, len(m.game.Moves()), m.game.State()
	m.Postpone(0)
	m.untold = append(m.untold, event)
	if len(m.untold) > 1 {
		return
	}
	for len(m.untold) > 0 {
		for _, watcher := range m.watchers {
			watcher(m.untold[0])
		}
		m.untold = m.untold[1:]
	}
}
