// Package realtime is what the games that run on a clock fraction: the timer, the
// life of a game from waiting to its end, playback, best scores, swipes and the pad.
package realtime

import (
	"time"

	"fyne.io/fyne/v2/data/binding"

	"madang/gamecore/record"
	"madang/widgets/internal/screen"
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

// Snapshot is what a screen shows. The rules change State in place, so only
// the newest snapshot is valid.
type Snapshot[O, S any] struct {
	Options O
	State   S
	Phase   Phase
	// NewBest tells that the ended game beat the best score.
	NewBest bool

	count int
}

// stage is what a live game and a playback both publish.
type stage[O, S any] struct {
	env       *screen.Env
	timer     timer
	now       Snapshot[O, S]
	snapshots binding.Item[*Snapshot[O, S]]
	// glided is how far the drawing has come from the step before to the newest.
	glided binding.Float
	// redraw shows what was published within the same frame.
	redraw func()
}

func newStage[O, S any](env *screen.Env) stage[O, S] {
	return stage[O, S]{env: env, snapshots: screen.NewSnapshots[Snapshot[O, S]](), glided: binding.NewFloat(), redraw: func() {}}
}

func (s *stage[O, S]) publish() {
	now := s.now
	screen.Publish(s.snapshots, &now)
}

func (s *stage[O, S]) glide(progress float64) {
	if !s.env.Settings.Motion {
		progress = 1
	}
	screen.Publish(s.glided, progress)
	s.redraw()
}

// rest stops the timer, and shows the newest step whole.
func (s *stage[O, S]) rest(phase Phase) {
	s.timer.halt()
	s.now.Phase = phase
	s.publish()
	s.glide(1)
}
