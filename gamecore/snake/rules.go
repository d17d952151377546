package snake

import (
	"errors"
	"fmt"

	"madang/gamecore/grid"
	"madang/gamecore/snake/garden"
)

// Apply implements record.State. It changes and returns the receiver.
func (s *State) Apply(move Move) (*State, error) {
	switch {
	case s.Over():
		return s, errors.New("the game is over")
	case !move.Turn.Valid():
		return s, fmt.Errorf("there is no %v", move.Turn)
	}
	if isTurn(s.heading, move.Turn) {
		s.heading = move.Turn
	}
	s.previousHead, s.previousTail = s.Head(), s.last()
	if s.sinceMeal >= 0 {
		s.sinceMeal++
	}
	next := s.Next(s.Head(), s.heading)
	s.outcome = s.crashAt(next)
	switch star, shines := s.Star(); {
	case s.Over():
	case next == s.food:
		s.grow(next, 1)
		s.placeFood()
	case shines && next == star.Cell:
		s.grow(next, StarPoints)
	default:
		s.popTail()
		s.pushHead(next)
	}
	if s.life != nil {
		s.stir()
	}
	return s, nil
}

func (s *State) grow(head grid.Point, points int) {
	s.pushHead(head)
	s.score += points
	s.sinceMeal = 0
}

func isTurn(heading, d grid.Direction) bool {
	return d != grid.None && d != heading && d != heading.Opposite()
}

// Next returns the cell that a step from one of the field's leads to. It may be one of the rim.
func (s *State) Next(from grid.Point, d grid.Direction) grid.Point {
	if s.life != nil {
		return s.life.ground.Next(from, d)
	}
	p := from.Step(d)
	if s.options.Mode == Wrap {
		width, height := s.Size()
		p.X, p.Y = (p.X+width)%width, (p.Y+height)%height
	}
	return p
}

var crashes = map[garden.Thing]Outcome{
	garden.Wall: HitWall, garden.Jar: HitJar, garden.Pond: HitPond, garden.Gate: HitGate,
}

func (s *State) crashAt(p grid.Point) Outcome {
	switch {
	case !s.field.Contains(p):
		return HitBorder
	case s.At(p) != garden.Grass:
		return crashes[s.At(p)]
	case s.hasChick(p):
		return HitChick
	// The tail stays only on a step that eats, and food never lies under it.
	case !s.free.has(p) && p != s.last():
		return HitSelf
	}
	return Running
}

func (s *State) pushHead(p grid.Point) {
	s.free.remove(p)
	*s.fromTail(s.length) = Segment{p, s.heading}
	s.length++
}

func (s *State) popTail() {
	s.free.add(s.last())
	s.tail = (s.tail + 1) % len(s.ring)
	s.length--
}

func (s *State) placeFood() {
	free := s.free.members
	if s.life != nil {
		free = s.fertileCells()
	}
	if len(free) == 0 {
		s.outcome = Filled
		return
	}
	s.food = free[s.pick(len(free))]
}

// pick uses the generator's raw output, which is the same on every platform and in every version of Go.
func (s *State) pick(choices int) int { return int(s.random.Uint64() % uint64(choices)) }
