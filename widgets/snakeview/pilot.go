package snakeview

import (
	"madang/gamecore/grid"
	"madang/gamecore/snake"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
)

// pilot is snake's live.Pilot.
type pilot struct {
	env *screen.Env
	snake.Steering
}

func (p *pilot) Press(s *snake.State, d grid.Direction) bool { return p.Turn(s, d) }
func (p *pilot) Swipe(s *snake.State, d grid.Direction) bool { return p.Turn(s, d) }

// A snake never stops, so neither a release nor a tap means anything to it.
func (*pilot) Release(grid.Direction) {}
func (*pilot) Tap()                   {}

func (p *pilot) Forget() { p.Steering = snake.Steering{} }

func (p *pilot) Stepped(_ snake.Move, s *snake.State) {
	switch {
	case s.Outcome() == snake.Filled:
		p.env.Sound(sound.Win)
	case s.Over():
		p.env.Sound(sound.Wall)
		p.env.Sound(sound.Lose)
	case s.Grew():
		p.env.Sound(sound.Food)
	}
}
