// Package journey has the rules of Journey to a star, in which a player must
// reach a star past the guard who starts on it; its steering; and its levels' format.
package journey

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/record"
)

// Record is a game of Journey to a star.
type Record = record.Record[Options, *State, Move]

const (
	// maxPar is the time at which the score reaches zero.
	maxPar  = fullScore
	maxWait = 100
	// plainStepMillis is the pace of options that name none, and the fastest.
	plainStepMillis = 120
	maxStepMillis   = 1000
)

// Options are a level and a difficulty. They hold the whole level, so that a
// stored game replays even if the level's file changes.
type Options struct {
	// Level is the level's number, from 1, or 0 for a map outside the list.
	Level int `json:"level"`
	// ID tells which level it is, wherever that moves in the list. Zero means that Level does.
	ID int `json:"id,omitempty"`
	// Rows draw the map: '#' is a wall, '.' floor, '@' the player and '*' the star.
	Rows []string `json:"rows"`
	// Par is the number of steps that grades are measured against.
	Par      int  `json:"par"`
	Hardcore bool `json:"hardcore,omitempty"`
	Easy     bool `json:"easy,omitempty"`
	// Wait is the number of steps for which the guard stands still at the start.
	Wait int `json:"wait,omitempty"`
	// StepMillis is the time of a step. Zero means 120.
	StepMillis int `json:"stepMillis,omitempty"`
	// Slow halves the pace of both player and guard, and changes no rule.
	Slow bool `json:"slow,omitempty"`
}

// Game implements record.Options.
func (Options) Game() string { return "journey" }

// MostMoves implements record.Options.
func (Options) MostMoves() int { return 200_000 }

// Version implements record.Options.
func (o Options) Version(*State) record.Version {
	if o.ID != 0 || o.Easy || o.Wait != 0 || o.StepMillis != 0 {
		return record.Extended
	}
	return record.Plain
}

func (o Options) id() int { return cmp.Or(o.ID, o.Level) }

func (o Options) stepDuration() time.Duration {
	step := time.Duration(cmp.Or(o.StepMillis, plainStepMillis)) * time.Millisecond
	if o.Slow {
		return 2 * step
	}
	return step
}

func (o Options) check() error {
	switch {
	case o.Level < 0 || o.ID < 0:
		return fmt.Errorf("there is no level %d", min(o.Level, o.ID))
	case o.Par < 1 || o.Par > maxPar:
		return fmt.Errorf("par %d is not from 1 to %d", o.Par, maxPar)
	case o.Easy && o.Hardcore:
		return errors.New("a game is easy or hardcore, not both")
	case o.Wait < 0 || o.Wait > maxWait:
		return fmt.Errorf("a wait of %d steps is not from 0 to %d", o.Wait, maxWait)
	case o.StepMillis != 0 && (o.StepMillis < plainStepMillis || o.StepMillis > maxStepMillis):
		return fmt.Errorf("a step of %d ms is not from %d to %d", o.StepMillis, plainStepMillis, maxStepMillis)
	}
	return nil
}

// Start implements record.Options. The seed is not needed: nothing is left to chance.
func (o Options) Start(uint64) (*State, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	terrain, start, err := parseRows(o.Rows)
	if err != nil {
		return nil, err
	}
	s := &State{
		par: o.Par, difficulty: o.Difficulty(), wait: o.Wait, stepDuration: o.stepDuration(),
		terrain: terrain, finder: new(grid.Finder),
		player: start, previousPlayer: start,
		guard: terrain.star, previousGuard: terrain.star,
	}
	s.planGuard()
	return s, nil
}
