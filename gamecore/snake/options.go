// Package snake has the rules of snake, its steering and its autopilot.
package snake

import (
	"fmt"
	"time"

	"madang/gamecore/record"
	"madang/gamecore/snake/garden"
)

// Record is a game of snake.
type Record = record.Record[Options, *State, Move]

// Mode is the kind of field.
type Mode string

// The modes.
const (
	Classic Mode = "classic" // a border that kills
	Wrap    Mode = "wrap"    // no border: each edge leads to the opposite one
	Maze    Mode = "maze"    // a border, and walls inside it
	// InGarden is played on the Garden of the options, which have no Size or Pace.
	InGarden Mode = "garden"
)

// Size is how many cells the field has.
type Size string

// The sizes, in columns by rows.
const (
	Small  Size = "small"  // 12 by 14
	Medium Size = "medium" // 17 by 20
	Large  Size = "large"  // 22 by 26
)

// Pace is how long a step takes.
type Pace string

// The paces.
const (
	Slow   Pace = "slow"   // 300 ms
	Normal Pace = "normal" // 200 ms
	Fast   Pace = "fast"   // 120 ms
	Rising Pace = "rising" // 240 ms, less 4 ms for each point, down to 80 ms
)

// stepDuration returns 0 for an unknown pace.
func (p Pace) stepDuration(score int) time.Duration {
	switch p {
	case Slow:
		return 300 * time.Millisecond
	case Normal:
		return 200 * time.Millisecond
	case Fast:
		return 120 * time.Millisecond
	case Rising:
		return time.Duration(max(80, 240-4*score)) * time.Millisecond
	}
	return 0
}

// Options are the choices made before a game.
type Options struct {
	Mode Mode `json:"mode"`
	Size Size `json:"size,omitempty"`
	Pace Pace `json:"pace,omitempty"`
	// Watch gives the steering to the autopilot. It needs the Classic mode.
	Watch bool `json:"watch,omitempty"`

	Garden *garden.Plan `json:"garden,omitempty"`
	// Day, in a challenge of Today, is the number of its day.
	Day int `json:"day,omitempty"`
	// Beat is the score of a shared game that is played again, on its seed.
	Beat int `json:"beat,omitempty"`
}

// DefaultOptions is the Classic game on the medium field at the normal pace.
func DefaultOptions() Options { return Options{Mode: Classic, Size: Medium, Pace: Normal} }

// GardenOptions are those of a game in a garden.
func GardenOptions(plan garden.Plan) Options { return Options{Mode: InGarden, Garden: &plan} }

// Medal returns what a score earns. Free play has none.
func (o Options) Medal(score int) garden.Medal {
	if o.Garden == nil {
		return garden.NoMedal
	}
	return o.Garden.Medal(score)
}

// ScoreKey names the best score that a game competes for, such as
// "classic/medium/normal" or "garden/lotus-pond". A watched game competes for none.
func (o Options) ScoreKey() (key string, competes bool) {
	if o.Watch {
		return "", false
	}
	if o.Garden != nil {
		return "garden/" + o.Garden.ID, true
	}
	return fmt.Sprintf("%s/%s/%s", o.Mode, o.Size, o.Pace), true
}

// Game implements record.Options.
func (Options) Game() string { return "snake" }

// MostMoves implements record.Options.
func (Options) MostMoves() int { return 2_000_000 }

// Version implements record.Options.
func (o Options) Version(*State) record.Version {
	if o.Garden != nil {
		return record.Evening
	}
	return record.Plain
}

// Start implements record.Options. The seed fixes where food appears.
func (o Options) Start(seed uint64) (*State, error) {
	layout, known := layouts[o.Size]
	switch {
	case o.Mode == InGarden:
		return o.startGarden(seed)
	case o.Garden != nil || o.Day != 0 || o.Beat != 0:
		return nil, fmt.Errorf("garden, day and beat need the mode garden, not %q", o.Mode)
	case !known:
		return nil, fmt.Errorf("size %q is not small, medium or large", o.Size)
	case o.Mode != Classic && o.Mode != Wrap && o.Mode != Maze:
		return nil, fmt.Errorf("mode %q is not classic, wrap, maze or garden", o.Mode)
	case o.Pace.stepDuration(0) == 0:
		return nil, fmt.Errorf("pace %q is not slow, normal, fast or rising", o.Pace)
	case o.Watch && o.Mode != Classic:
		return nil, fmt.Errorf("the autopilot plays only classic, not %s", o.Mode)
	}
	return newState(o, layout.field(o.Mode), nil, layout.startingBody(), seed), nil
}
