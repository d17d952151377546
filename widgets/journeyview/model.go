package journeyview

import (
	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/widgets/internal/host"
	"madang/widgets/internal/sound"
)

// model is the journey's realtime.Pilot.
type model struct {
	env *host.Env
	journey.Steering
	cleared func()
}

// Any direction starts the game, even one into a wall: some levels begin with a wait.
func (m *model) Press(_ *journey.State, d grid.Direction) bool {
	m.Steering.Press(d)
	return true
}

func (m *model) Swipe(_ *journey.State, d grid.Direction) bool {
	m.Steering.Swipe(d)
	return true
}

func (m *model) Forget() { m.Steering = journey.Steering{} }

func (m *model) Stepped(move journey.Move, s *journey.State) {
	if move.Wall {
		m.env.Sound(sound.Wall)
	}
	switch {
	case s.Outcome() == journey.Cleared:
		m.env.Sound(sound.Win)
		m.cleared()
	case s.Outcome() == journey.Caught:
		m.env.Sound(sound.Capture)
	case s.Over():
		m.env.Sound(sound.Lose)
	}
}

// wall is the state of the wall that the player is about to build.
type wall int

const (
	unarmed wall = iota
	armed
	// fatal would end the game.
	fatal
)

func (m *model) wall(s *journey.State) wall {
	switch {
	case m.Warning(s) != journey.Running:
		return fatal
	case m.Armed():
		return armed
	}
	return unarmed
}
