package journey

import (
	"errors"
	"fmt"

	"madang/gamecore/grid"
)

// Apply implements record.State. It changes and returns the receiver. Player
// and guard move at once: the guard follows the path it chose a step ago.
func (s *State) Apply(move Move) (*State, error) {
	if err := s.check(move); err != nil {
		return s, err
	}
	s.steps++
	s.previousPlayer, s.previousGuard = s.player, s.guard
	s.player = s.player.Step(move.Direction)
	if move.Wall {
		s.terrain = s.terrain.withWall(s.previousPlayer)
	}
	s.moveGuard()
	s.outcome = s.judge()
	if s.Over() {
		s.guardPath = s.guardPath[:0]
	} else {
		s.planGuard()
	}
	return s, nil
}

func (s *State) check(move Move) error {
	switch {
	case s.Over():
		return errors.New("the game is over")
	case !move.Direction.Valid():
		return fmt.Errorf("there is no %v", move.Direction)
	case move.Direction == grid.None && move.Wall:
		return errors.New("a wall appears only on a cell that the player leaves")
	case move.Direction != grid.None && !s.canGo(move.Direction):
		return fmt.Errorf("a wall blocks the way %v", move.Direction)
	}
	return nil
}

func (s *State) canGo(d grid.Direction) bool { return d != grid.None && s.Open(s.player.Step(d)) }

func (s *State) judge() Outcome {
	switch s.player {
	case s.guard:
		return Caught
	case s.terrain.star:
		return Cleared
	}
	return s.terrain.cutOff(s.player, s.guard)
}

// wallWouldEnd returns the loss that a wall would cause if the player now left
// in a direction, or Running.
func (s *State) wallWouldEnd(d grid.Direction) Outcome {
	if !s.canGo(d) || s.player.Step(d) == s.terrain.star {
		return Running
	}
	return s.terrain.withWall(s.player).cutOff(s.player.Step(d), s.guard)
}
