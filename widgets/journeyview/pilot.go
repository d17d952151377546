package journeyview

import (
	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
)

// pilot is the journey's live.Pilot.
type pilot struct {
	env *screen.Env
	journey.Steering
	// aim follows the steering's Wish between steps.
	aim   screen.Value[grid.Direction]
	ended func()
}

// Any direction starts the game, even one into a wall: some levels begin with a wait.
func (p *pilot) Press(_ *journey.State, d grid.Direction) bool {
	p.Steering.Press(d)
	p.aim.Publish(p.Wish())
	return true
}

func (p *pilot) Swipe(_ *journey.State, d grid.Direction) bool {
	p.Steering.Swipe(d)
	p.aim.Publish(p.Wish())
	return true
}

func (p *pilot) Forget() { p.Steering = journey.Steering{} }

func (p *pilot) Stepped(move journey.Move, s *journey.State) {
	switch {
	case s.Outcome() == journey.Cleared:
		p.env.Sound(sound.Starlight)
	case s.Outcome() == journey.Caught:
		p.env.Sound(sound.Pounce)
	case s.Over():
		p.env.Sound(sound.Lose)
	case s.GuardWakes():
		p.env.Sound(sound.Growl)
	case move.Direction != grid.None:
		p.env.Sound(sound.Hop)
	}
	if move.Wall {
		p.env.Sound(sound.Thud)
	}
	if s.Over() {
		p.ended()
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

func (p *pilot) wall(s *journey.State) wall {
	switch {
	case p.Warning(s) != journey.Running:
		return fatal
	case p.Armed():
		return armed
	}
	return unarmed
}
