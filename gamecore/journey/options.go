// Package journey has the rules of Journey to a star, in which a player must
// reach a star past the guard who starts on it; its steering; and its levels' format.
package journey

import (
	"fmt"

	"madang/gamecore/grid"
	"madang/gamecore/record"
)

// Record is a game of Journey to a star.
type Record = record.Record[Options, *State, Move]

// maxPar is the time at which the score reaches zero.
const maxPar = fullScore

// Options are a level and a difficulty. They hold the whole level, so that a
// stored game replays even if the level's file changes.
type Options struct {
	// Level is the level's number, from 1, or 0 for a map outside the list.
	Level int `json:"level"`
	// Rows draw the map: '#' is a wall, '.' floor, '@' the player and '*' the star.
	Rows []string `json:"rows"`
	// Par is the number of steps that grades are measured against.
	Par      int  `json:"par"`
	Hardcore bool `json:"hardcore,omitempty"`
	// Slow halves the pace of both player and guard, and changes no rule.
	Slow bool `json:"slow,omitempty"`
}

// Game implements record.Options.
func (Options) Game() string { return "journey" }

// MostMoves implements record.Options.
func (Options) MostMoves() int { return 200_000 }

// Start implements record.Options. The seed is not needed: nothing is left to chance.
func (o Options) Start(uint64) (*State, error) {
	switch {
	case o.Level < 0:
		return nil, fmt.Errorf("there is no level %d", o.Level)
	case o.Par < 1 || o.Par > maxPar:
		return nil, fmt.Errorf("par %d is not from 1 to %d", o.Par, maxPar)
	}
	terrain, start, err := parseRows(o.Rows)
	if err != nil {
		return nil, err
	}
	s := &State{
		par: o.Par, hardcore: o.Hardcore, slow: o.Slow, terrain: terrain, finder: new(grid.Finder),
		player: start, previousPlayer: start,
		guard: terrain.star, previousGuard: terrain.star,
	}
	s.planGuard()
	return s, nil
}
