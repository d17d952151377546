package record

import (
	"errors"
	"fmt"
)

// The causes for which Decode refuses a file, beside *MoveError and store.ErrNewer.
var (
	ErrTooLarge  = errors.New("too large for a game record")
	ErrNotRecord = errors.New("not a Madang game record")
	ErrBroken    = errors.New("the record is cut short or its JSON is broken")
	ErrOtherGame = errors.New("the record is of another game")
	ErrOptions   = errors.New("the record's options are not valid")
)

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
