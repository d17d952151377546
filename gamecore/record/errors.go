package record

import (
	"errors"
	"fmt"

	"madang/gamecore/internal/plaintext"
)

// The causes for which Decode refuses a file, beside *MoveError,
// *MoveLimitError and store.ErrNewer.
var (
	ErrTooLarge     = errors.New("too large for a game record")
	ErrNotUTF8      = plaintext.ErrNotUTF8
	ErrNotRecord    = errors.New("not a Madang game record")
	ErrSeveralGames = errors.New("the text holds more than one game")
	ErrBroken       = errors.New("the record is broken")
	ErrOtherGame    = errors.New("the record is of another game")
	ErrOptions      = errors.New("the record's options are not valid")
)

// The known ways in which a record breaks. Each is also an ErrBroken, so test for these first.
var (
	ErrCutShort = fmt.Errorf("%w: it is cut short", ErrBroken)
	ErrChanged  = fmt.Errorf("%w: it was changed on the way", ErrBroken)
	ErrWrapped  = fmt.Errorf("%w: a line was broken inside a name, where a space may have stood", ErrBroken)
	ErrMarkdown = fmt.Errorf("%w: a chat took its asterisks for Markdown", ErrBroken)
)

// MoveLimitError says that a game would be longer than its MostMoves. It is
// also an ErrTooLarge, and may be a MoveError's cause, so test for it first.
type MoveLimitError struct{ Limit int }

func (e *MoveLimitError) Error() string {
	return fmt.Sprintf("a game has at most %d moves", e.Limit)
}

func (e *MoveLimitError) Unwrap() error { return ErrTooLarge }

// MoveError names the first move of a record that the rules refuse.
type MoveError struct {
	Number int // from 1
	Text   string
	Cause  error
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d, %q: %v", e.Number, e.Text, e.Cause)
}

func (e *MoveError) Unwrap() error { return e.Cause }
