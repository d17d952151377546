package touch

import (
	"slices"
	"time"

	"madang/widgets/internal/look"
)

// DrummingPause is how long a finger or a key must rest before its next press is meant for a result.
const DrummingPause = 2500 * time.Millisecond

// drummingReach is how far a child's taps on one control scatter.
const drummingReach = 80

// Drumming follows the presses that were meant for a game, and those that carry on from them once it has ended.
type Drumming struct{ recent []Event }

// Note takes a press as meant for the game.
func (d *Drumming) Note(e Event) {
	isOld := func(earlier Event) bool { return e.When.Sub(earlier.When) > DrummingPause }
	d.recent = append(slices.DeleteFunc(d.recent, isOld), e)
}

// IsStray notes a press that is meant for the game, and tells whether it has fallen on a result instead.
func (d *Drumming) IsStray(e Event, showsResult bool) bool {
	goesOn := slices.ContainsFunc(d.recent, func(earlier Event) bool {
		isNear := distance(e.At, earlier.At) <= float64(look.Zoom(drummingReach))
		return isNear && e.When.Sub(earlier.When) <= DrummingPause
	})
	if goesOn || !showsResult {
		d.Note(e)
	}
	return goesOn && showsResult
}

// Forget makes the next press a deliberate one.
func (d *Drumming) Forget() { d.recent = nil }
