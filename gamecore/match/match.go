// Package match plays a turn-based game: whose turn it is, throws, computers, Undo and the
// rematch. It owns the record, and knows nothing of screens or saving. A person here
// and a person elsewhere both play by Act, and all learn what happened by events.
package match

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"madang/gamecore/record"
	"madang/gamecore/schedule"
	"madang/gamecore/turnbased"
)

// Config is all that a match takes from outside, but for its game.
type Config struct {
	Clock   schedule.Clock
	NewSeed func() uint64
	// Rand makes the computers differ, and has nothing to do with the throws.
	Rand *rand.Rand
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
	ErrHostMove      = errors.New("the host and the seats have different moves")
	ErrIllegal       = errors.New("the rules refuse the move")
	ErrNothingToUndo = errors.New("there is no choice to undo")
)

// Match is used on its clock's goroutine only. Its computers and its time limit wait for Resume.
type Match[O record.Options[S], S record.State[S, M], M record.Move] struct {
	// Guard, unless nil, is asked before each change to the open game, and may refuse it.
	Guard func() error
	// StandsIn, unless nil, tells whether a computer is to play for the people in turn.
	StandsIn func() bool

	rules    turnbased.Definition[O, S, M]
	config   Config
	game     *record.Record[O, S, M]
	revision int
	watchers []func(Event[O, S, M])
	untold   []Event[O, S, M]
	computer computer
	timer    timer
}

// New returns a match with no game open.
func New[O record.Options[S], S record.State[S, M], M record.Move](
	rules turnbased.Definition[O, S, M], config Config,
) *Match[O, S, M] {
	return &Match[O, S, M]{rules: rules, config: config}
}

// Rules returns the definition of the match's game.
func (m *Match[O, S, M]) Rules() turnbased.Definition[O, S, M] { return m.rules }

// Game returns the open game, or nil. It never changes: each event brings another.
func (m *Match[O, S, M]) Game() *record.Record[O, S, M] { return m.game }

// Revision rises with every event, and never falls.
func (m *Match[O, S, M]) Revision() int { return m.revision }

// Open goes on with a game as it stands.
func (m *Match[O, S, M]) Open(game *record.Record[O, S, M]) {
	m.change(Event[O, S, M]{Change: Opened, After: game})
}

// Start begins a new game, or says what is wrong with the options.
func (m *Match[O, S, M]) Start(options O) error { return m.start(Started, options) }

// Rematch begins the game that follows a finished one.
func (m *Match[O, S, M]) Rematch() error {
	if err := m.check(); err != nil {
		return err
	}
	if !m.game.State().Over() {
		return ErrNotOver
	}
	return m.start(Rematched, m.rules.Rematch(m.game))
}

func (m *Match[O, S, M]) start(change Change, options O) error {
	game, err := record.New[O, S, M](options, m.config.NewSeed())
	if err != nil {
		return err
	}
	game.Started = m.config.Clock.Now().UTC()
	m.change(Event[O, S, M]{Change: change, After: game})
	return nil
}

// Act plays an action, or says why not.
func (m *Match[O, S, M]) Act(action Action[M]) error {
	if err := m.check(); err != nil {
		return err
	}
	throw, owed := m.rules.Cast(m.game)
	switch state := m.game.State(); {
	case action.Revision != m.revision:
		return ErrStale
	case state.Over():
		return ErrOver
	case action.Seat != m.rules.Turn(state):
		return ErrOutOfTurn
	case owed && !action.Throw:
		return ErrThrowOwed
	case action.Throw && !owed:
		return ErrNoThrowOwed
	case owed:
		return m.play(Event[O, S, M]{Move: throw})
	case m.rules.IsHostMove(action.Move):
		return ErrHostMove
	}
	return m.play(Event[O, S, M]{Move: action.Move})
}

// HostMove plays a move that is made for everyone, whoever's turn it is. It may reopen a finished game.
func (m *Match[O, S, M]) HostMove(move M) error {
	if err := m.check(); err != nil {
		return err
	}
	if !m.rules.IsHostMove(move) {
		return ErrHostMove
	}
	return m.play(Event[O, S, M]{Move: move})
}

func (m *Match[O, S, M]) play(event Event[O, S, M]) error {
	after, err := m.game.After(event.Move)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrIllegal, err)
	}
	event.Change, event.After, event.Seat = Moved, after, m.rules.Turn(m.game.State())
	m.change(event)
	return nil
}

// Undo goes back to before a person's last choice. The same throws then fall again.
func (m *Match[O, S, M]) Undo() error {
	if err := m.check(); err != nil {
		return err
	}
	kept := m.rules.UndoPoint(m.game)
	if kept < 0 {
		return ErrNothingToUndo
	}
	after := m.game.Prefix(kept)
	after.Help.Undo = true
	m.change(Event[O, S, M]{Change: Undone, After: after})
	return nil
}

// NoteHint marks the game in progress as played with the coach's help.
func (m *Match[O, S, M]) NoteHint() {
	if m.check() != nil || m.game.Help.Hints || m.game.State().Over() {
		return
	}
	after := m.game.Copy()
	after.Help.Hints = true
	m.change(Event[O, S, M]{Change: Hinted, After: after})
}

// Amend gives the open game options that differ only in who plays. It stays the same game.
func (m *Match[O, S, M]) Amend(options O) error {
	if err := m.check(); err != nil {
		return err
	}
	after, err := m.game.With(options, m.game.Seed())
	if err != nil {
		return err
	}
	m.change(Event[O, S, M]{Change: Amended, After: after})
	return nil
}

func (m *Match[O, S, M]) check() error {
	switch {
	case m.game == nil:
		return ErrNoGame
	case m.Guard != nil:
		return m.Guard()
	}
	return nil
}
