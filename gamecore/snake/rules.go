package snake

import (
	"errors"
	"fmt"

	"madang/gamecore/grid"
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
	next := s.cellAhead()
	s.outcome = s.crashAt(next)
	s.grew = !s.Over() && next == s.food
	if s.grew {
		s.pushHead(next)
		s.score++
		s.placeFood()
	} else if !s.Over() {
		s.popTail()
		s.pushHead(next)
	}
	return s, nil
}

func isTurn(heading, d grid.Direction) bool {
	return d != grid.None && d != heading && d != heading.Opposite()
}

func (s *State) cellAhead() grid.Point {
	p := s.Head().Step(s.heading)
	if s.options.Mode == Wrap {
		width, height := s.Size()
		p.X, p.Y = (p.X+width)%width, (p.Y+height)%height
	}
	return p
}

func (s *State) crashAt(p grid.Point) Outcome {
	switch {
	case !s.field.Contains(p):
		return HitBorder
	case !s.field.Open(p):
		return HitWall
	// The tail stays only on a step that eats, and food never lies under it.
	case !s.free.has(p) && p != s.last():
		return HitSelf
	}
	return Running
}

func (s *State) pushHead(p grid.Point) {
	s.free.remove(p)
	*s.fromTail(s.length) = p
	s.length++
}

func (s *State) popTail() {
	s.free.add(s.last())
	s.tail = (s.tail + 1) % len(s.ring)
	s.length--
}

// placeFood uses the generator's raw output, which is the same on every
// platform and in every version of Go.
func (s *State) placeFood() {
	free := s.free.members
	if len(free) == 0 {
		s.outcome = Filled
		return
	}
	s.food = free[s.random.Uint64()%uint64(len(free))]
}
