package match

import (
	"errors"
	"fmt"

	"madang/gamecore/record"
)

// Host is the further part of a Flow whose table as a whole has a say in the game.
type Host[O record.Options[S], S record.State[S, M], M record.Move] interface {
	// IsTableMove tells whether a move is the table's, and no seat's.
	IsTableMove(M) bool
	// Amend returns a game's options with as much of the wanted ones as can change during play.
	Amend(game *record.Record[O, S, M], wanted O) O
}

// ErrTableMove refuses the table's move from a seat, and a seat's move from the table.
var ErrTableMove = errors.New("the table and the seats have different moves")

func (m *Match[O, S, M]) isTableMove(move M) bool {
	host, ok := m.config.Flow.(Host[O, S, M])
	return ok && host.IsTableMove(move)
}

// Extend plays a move of the table's, such as a referee's, whoever's turn it is.
// It may reopen a finished game. The event's Seat is the one that was in turn.
func (m *Match[O, S, M]) Extend(move M) error {
	if err := m.checkCurrent(); err != nil {
		return err
	}
	if !m.isTableMove(move) {
		return ErrTableMove
	}
	before := m.game.Prefix(len(m.game.Moves()))
	if err := m.game.Play(move); err != nil {
		return fmt.Errorf("%w: %w", ErrIllegal, err)
	}
	m.config.Slot.Revise(before, m.game)
	m.tell(Event[S, M]{Change: Moved, Seat: m.config.Flow.Turn(before.State()), Move: move, Before: before.State()})
	return nil
}

// Amend changes who plays the open game, which stays the same game. It tells of it as Opened.
func (m *Match[O, S, M]) Amend(options O) error {
	if err := m.checkCurrent(); err != nil {
		return err
	}
	host, ok := m.config.Flow.(Host[O, S, M])
	if !ok {
		return errors.ErrUnsupported
	}
	game, err := withOptions(m.game, host.Amend(m.game, options))
	if err != nil {
		return err
	}
	m.config.Slot.Revise(m.game, game)
	m.openSaved()
	return nil
}
