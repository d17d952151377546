// Package live runs a game in which the clock makes every move: from waiting for
// the first direction, through pauses, to its end. It also plays a record back.
package live

import (
	"time"

	"madang/gamecore/record"
	"madang/gamecore/schedule"
)

// State is a game in which every move is one step of the clock.
type State[S any, M record.Move] interface {
	record.State[S, M]
	StepDuration() time.Duration
}

// Phase is where a game stands between its start and its end.
type Phase int

// The phases.
const (
	Waiting Phase = iota // for the first direction
	Running
	Paused
	Countdown // from Paused to Running
	// Ending shows the last step and takes no input, so that a hand which is
	// still steering does not start the next game.
	Ending
	Ended
)

// Steerable tells whether a game takes directions in this phase.
func (p Phase) Steerable() bool { return p == Waiting || p == Running || p == Countdown }

// Snapshot is a game at one moment. The rules change State in place, so only
// the newest snapshot is valid.
type Snapshot[O, S any] struct {
	Options O
	State   S
	Phase   Phase
	// Count is the number that a countdown has reached.
	Count int
	// NewBest tells that a game that has ended, or is paused, has beaten the best score.
	NewBest bool
}

// Watcher is told what to show.
type Watcher[O, S any] interface {
	Changed(Snapshot[O, S])
	// Glided is told, on every frame, the fraction of a step's time that has passed since the last.
	Glided(fraction float64)
}

// ticker is what a run and a playback have in common.
type ticker[O, S any] struct {
	clock   schedule.Clock
	watcher Watcher[O, S]
	timer   timer
	now     Snapshot[O, S]
}

// Now returns the game as it stands.
func (t *ticker[O, S]) Now() Snapshot[O, S] { return t.now }

func (t *ticker[O, S]) tell()                  { t.watcher.Changed(t.now) }
func (t *ticker[O, S]) glide(fraction float64) { t.watcher.Glided(fraction) }

// rest stops the timer, and shows the newest step whole.
func (t *ticker[O, S]) rest(phase Phase) {
	t.timer.halt()
	t.now.Phase = phase
	t.tell()
	t.glide(1)
}
