package snake

import (
	"iter"
	"math/rand/v2"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/snake/garden"
)

// Outcome tells whether a game has ended, and why.
type Outcome uint8

// The outcomes.
const (
	Running   Outcome = iota
	HitBorder         // lost
	HitWall           // lost, inside the border
	HitSelf           // lost
	Filled            // won: no cell is free for food
	HitJar            // lost, as are the rest, in a garden
	HitPond
	HitGate
	HitChick
)

// watchSpeedUp shortens the autopilot's steps: it needs thousands to fill a field.
const watchSpeedUp = 4

// State is a game at one moment.
type State struct {
	options Options
	field   *grid.Map
	free    cellSet
	random  *rand.PCG
	// life is nil in free play.
	life *life

	// ring holds the body from ring[tail] onwards, and can hold a full field.
	ring         []Segment
	tail, length int
	heading      grid.Direction

	previousHead, previousTail grid.Point
	// sinceMeal counts the steps since the snake last grew, and is -1 before it has.
	sinceMeal int

	food    grid.Point
	score   int
	outcome Outcome
}

// Segment is a cell of the snake, and the way that the head went into it. The
// cell before it is not a neighbour if that way led round the edge or through a burrow.
type Segment struct {
	Cell grid.Point
	Way  grid.Direction
}

// newState takes the body from tail to head, and no ground in free play.
func newState(o Options, field *grid.Map, ground *garden.Ground, body []grid.Point, seed uint64) *State {
	s := &State{options: o, field: field, free: openCells(field), random: rand.NewPCG(seed, 0), sinceMeal: -1}
	if ground != nil {
		s.life = newLife(ground)
	}
	s.ring = make([]Segment, len(s.free.members))
	for i, p := range body {
		for _, d := range grid.Directions() {
			if body[max(0, i-1)].Step(d) == body[max(1, i)] {
				s.heading = d
			}
		}
		s.pushHead(p)
	}
	s.previousHead, s.previousTail = s.Head(), s.last()
	s.placeFood()
	return s
}

// Options returns what the game was started with.
func (s *State) Options() Options { return s.options }

// Size returns the field's columns and rows. The border lies outside them.
func (s *State) Size() (width, height int) { return s.field.Size() }

// At returns what stands on a cell of the field, or of the rim round it. An open gate is grass.
func (s *State) At(p grid.Point) garden.Thing {
	switch {
	case s.life == nil && (s.field.Open(p) || s.options.Mode == Wrap):
		return garden.Grass
	case s.life == nil:
		return garden.Wall
	case s.life.ground.At(p) == garden.Gate && s.gatesOpen():
		return garden.Grass
	}
	return s.life.ground.At(p)
}

// Len returns the number of cells in the snake.
func (s *State) Len() int { return s.length }

// Body yields the snake's cells from head to tail. Two in a row may lie far apart.
func (s *State) Body() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for i := s.length - 1; i >= 0; i-- {
			if !yield(s.fromTail(i).Cell) {
				return
			}
		}
	}
}

// Segment returns a part of the snake, counted from 0 at its head.
func (s *State) Segment(i int) Segment { return *s.fromTail(s.length - 1 - i) }

// Head returns the snake's first cell.
func (s *State) Head() grid.Point { return s.Segment(0).Cell }

// last returns the snake's last cell.
func (s *State) last() grid.Point { return s.ring[s.tail].Cell }

// PreviousHead returns where the head was one step ago. It equals Head before
// the first step and after a crash, which moves nothing.
func (s *State) PreviousHead() grid.Point { return s.previousHead }

// PreviousTail returns where the tail was one step ago. It equals Tail whenever
// the tail did not move.
func (s *State) PreviousTail() grid.Point { return s.previousTail }

// Heading returns the way the head points; after a crash, towards what it hit.
func (s *State) Heading() grid.Direction { return s.heading }

// Grew reports whether the last step ate the food or a star.
func (s *State) Grew() bool { return s.sinceMeal == 0 }

// SinceMeal returns how many steps ago the snake last grew, if it ever has.
func (s *State) SinceMeal() (steps int, hasEaten bool) { return s.sinceMeal, s.sinceMeal >= 0 }

// Food returns the food's cell. A filled field has none.
func (s *State) Food() (cell grid.Point, present bool) { return s.food, s.outcome != Filled }

// Score returns a point for each food eaten, and three for each star.
func (s *State) Score() int { return s.score }

// Outcome tells whether the game has ended, and why.
func (s *State) Outcome() Outcome { return s.outcome }

// Over implements record.State.
func (s *State) Over() bool { return s.outcome != Running }

// StepDuration returns the time until the next step. A watched game runs at
// four times its pace.
func (s *State) StepDuration() time.Duration {
	if plan := s.options.Garden; plan != nil {
		return time.Duration(plan.StepMillis) * time.Millisecond
	}
	duration := s.options.Pace.stepDuration(s.score)
	if s.options.Watch {
		return duration / watchSpeedUp
	}
	return duration
}

func (s *State) fromTail(i int) *Segment { return &s.ring[(s.tail+i)%len(s.ring)] }
