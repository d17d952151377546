package snakeview

import (
	"madang/gamecore/grid"
	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
)

// pilot is snake's live.Pilot.
type pilot struct {
	env *screen.Env
	snake.Steering
	// onSteer shows a direction that was asked for, and onMeal follows each change of the score.
	onSteer, onMeal func()
	// wasRefused tells that the last direction asked for was not taken.
	wasRefused  bool
	scoreBefore int
}

func (p *pilot) Press(s *snake.State, d grid.Direction) bool {
	facing, wasRefused := p.Facing(s), p.wasRefused
	p.wasRefused = !p.Turn(s, d)
	if p.Facing(s) != facing || p.wasRefused != wasRefused {
		p.onSteer()
	}
	return !p.wasRefused
}

func (p *pilot) Swipe(s *snake.State, d grid.Direction) bool { return p.Press(s, d) }

// A snake never stops, so neither a release nor a tap means anything to it.
func (*pilot) Release(grid.Direction) {}
func (*pilot) Tap()                   {}

func (p *pilot) Forget() { p.Steering, p.wasRefused = snake.Steering{}, false }

func (p *pilot) Next(s *snake.State) snake.Move {
	p.scoreBefore = s.Score()
	return p.Steering.Next(s)
}

func (p *pilot) Stepped(_ snake.Move, s *snake.State) {
	if s.Grew() {
		p.soundMeal(s)
		p.onMeal()
	}
	switch {
	case s.Outcome() == snake.Filled:
		p.env.Sound(sound.Win)
	case s.Over():
		p.env.Sound(sound.Daze)
	case s.At(s.PreviousHead().Step(s.Heading())) == garden.Burrow:
		p.env.Sound(sound.Dive)
	}
}

func (p *pilot) soundMeal(s *snake.State) {
	if s.Score()-p.scoreBefore == snake.StarPoints {
		p.env.Sound(sound.Twinkle)
	} else {
		p.env.Sound(sound.Munch)
	}
	switch plan := s.Options().Garden; {
	case plan == nil:
	case plan.Medal(s.Score()) > plan.Medal(p.scoreBefore):
		p.env.Sound(sound.Medal)
	case p.scoreBefore < plan.Gate && plan.Gate <= s.Score():
		p.env.Sound(sound.Unlatch)
	}
}
