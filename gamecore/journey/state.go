package journey

import (
	"slices"
	"time"

	"madang/gamecore/grid"
)

// Outcome tells whether a game has ended, and why.
type Outcome uint8

// The outcomes.
const (
	Running       Outcome = iota
	Cleared               // won: the player is on the star
	Caught                // lost: player and guard met on a cell or swapped cells
	NoPossibleWay         // lost: a wall left the guard no way to the player
	WalledOff             // lost: a wall left the player no way to the star
)

// State is a game at one moment.
type State struct {
	par          int
	difficulty   Difficulty
	wait         int
	stepDuration time.Duration
	terrain      *terrain
	finder       *grid.Finder

	player, previousPlayer grid.Point
	guard, previousGuard   grid.Point
	guardPath              []grid.Point
	// alarm counts down the steps for which the guard keeps heading back.
	alarm int

	steps   int
	outcome Outcome
}

// Clone returns a state that plays on separately, for searches. The two use the
// same scratch memory, so they must stay on one goroutine.
func (s *State) Clone() *State {
	clone := *s
	clone.guardPath = slices.Clone(s.guardPath)
	return &clone
}

// Key is the same for two states of one game if they play on alike, for searches.
func (s *State) Key() string {
	waitLeft := max(0, s.wait-s.steps)
	key := []byte{byte(s.outcome), byte(s.alarm), byte(s.steps % s.restPeriod()), byte(waitLeft)}
	for _, p := range append([]grid.Point{s.player, s.guard}, s.terrain.placed...) {
		key = append(key, byte(p.X), byte(p.Y))
	}
	return string(key)
}

// Size returns the map's columns and rows.
func (s *State) Size() (width, height int) { return s.terrain.cells.Size() }

// Open reports whether a cell is on the map and has no wall, of the level's or placed.
func (s *State) Open(p grid.Point) bool { return s.terrain.cells.Open(p) }

// PlacedWalls returns the player's walls, oldest first. The caller must not change them.
func (s *State) PlacedWalls() []grid.Point { return slices.Clip(s.terrain.placed) }

// Star returns the star's cell.
func (s *State) Star() grid.Point { return s.terrain.star }

// StepsToStar returns the length of the shortest way from a cell to the star,
// or grid.Unreachable.
func (s *State) StepsToStar(from grid.Point) int { return s.terrain.toStar.From(from) }

// Player returns the player's cell.
func (s *State) Player() grid.Point { return s.player }

// PreviousPlayer returns the player's cell one step ago.
func (s *State) PreviousPlayer() grid.Point { return s.previousPlayer }

// Guard returns the guard's cell. After a catch it is the player's.
func (s *State) Guard() grid.Point { return s.guard }

// PreviousGuard returns the guard's cell one step ago.
func (s *State) PreviousGuard() grid.Point { return s.previousGuard }

// Steps returns the number of steps elapsed.
func (s *State) Steps() int { return s.steps }

// StepDuration returns the time from one step to the next, which never varies.
func (s *State) StepDuration() time.Duration { return s.stepDuration }

// Outcome tells whether the game has ended, and why.
func (s *State) Outcome() Outcome { return s.outcome }

// Over implements record.State.
func (s *State) Over() bool { return s.outcome != Running }
