package snake

import (
	"iter"
	"math/rand/v2"
	"time"

	"madang/gamecore/grid"
)

// Outcome tells whether a game has ended, and why.
type Outcome uint8

// The outcomes.
const (
	Running   Outcome = iota
	HitBorder         // lost
	HitWall           // lost, in a Maze
	HitSelf           // lost
	Filled            // won: no cell is free
)

// watchSpeedUp shortens the autopilot's steps: it needs thousands to fill a field.
const watchSpeedUp = 4

// State is a game at one moment.
type State struct {
	options Options
	field   *grid.Map
	free    cellSet
	random  *rand.PCG

	// ring holds the body from ring[tail] onwards, and can hold a full field.
	ring         []grid.Point
	tail, length int
	heading      grid.Direction

	previousHead, previousTail grid.Point
	grew                       bool

	food    grid.Point
	score   int
	outcome Outcome
}

// newState takes the body from tail to head.
func newState(o Options, field *grid.Map, body []grid.Point, heading grid.Direction, seed uint64) *State {
	s := &State{options: o, field: field, free: openCells(field), random: rand.NewPCG(seed, 0), heading: heading}
	s.ring = make([]grid.Point, len(s.free.members))
	for _, p := range body {
		s.pushHead(p)
	}
	s.previousHead, s.previousTail = s.Head(), s.last()
	s.placeFood()
	return s
}

// Size returns the field's columns and rows. The border lies outside them.
func (s *State) Size() (width, height int) { return s.field.Size() }

// Wall reports whether a cell of the field is one of a Maze's walls.
func (s *State) Wall(p grid.Point) bool { return s.field.Contains(p) && !s.field.Open(p) }

// Len returns the number of cells in the snake.
func (s *State) Len() int { return s.length }

// Body yields the snake's cells from head to tail. In the Wrap mode, two in a
// row may lie on opposite edges.
func (s *State) Body() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for i := s.length - 1; i >= 0; i-- {
			if !yield(*s.fromTail(i)) {
				return
			}
		}
	}
}

// Head returns the snake's first cell.
func (s *State) Head() grid.Point { return *s.fromTail(s.length - 1) }

// last returns the snake's last cell.
func (s *State) last() grid.Point { return s.ring[s.tail] }

// PreviousHead returns where the head was one step ago. It equals Head before
// the first step and after a crash, which moves nothing.
func (s *State) PreviousHead() grid.Point { return s.previousHead }

// PreviousTail returns where the tail was one step ago. It equals Tail whenever
// the tail did not move.
func (s *State) PreviousTail() grid.Point { return s.previousTail }

// Heading returns the way the head points; after a crash, towards what it hit.
func (s *State) Heading() grid.Direction { return s.heading }

// Grew reports whether the last step ate the food.
func (s *State) Grew() bool { return s.grew }

// Food returns the food's cell. A filled field has none.
func (s *State) Food() (cell grid.Point, present bool) { return s.food, s.outcome != Filled }

// Score returns the number of foods eaten.
func (s *State) Score() int { return s.score }

// Outcome tells whether the game has ended, and why.
func (s *State) Outcome() Outcome { return s.outcome }

// Over implements record.State.
func (s *State) Over() bool { return s.outcome != Running }

// StepDuration returns the time until the next step. A watched game runs at
// four times its pace.
func (s *State) StepDuration() time.Duration {
	duration := s.options.Pace.stepDuration(s.score)
	if s.options.Watch {
		return duration / watchSpeedUp
	}
	return duration
}

func (s *State) fromTail(i int) *grid.Point { return &s.ring[(s.tail+i)%len(s.ring)] }
