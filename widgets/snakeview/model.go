package snakeview

import (
	"madang/gamecore/grid"
	"madang/gamecore/record"
	"madang/gamecore/snake"
	"madang/widgets/internal/host"
	"madang/widgets/internal/sound"
)

// model is snake's realtime.Pilot.
type model struct {
	env *host.Env
	snake.Steering
}

func (m *model) Press(s *snake.State, d grid.Direction) bool { return m.Turn(s, d) }
func (m *model) Swipe(s *snake.State, d grid.Direction) bool { return m.Turn(s, d) }

// A snake never stops, so neither a release nor a tap means anything to it.
func (*model) Release(grid.Direction) {}
func (*model) Tap()                   {}

func (m *model) Forget() { m.Steering = snake.Steering{} }

func (m *model) Stepped(_ snake.Move, s *snake.State) {
	switch {
	case s.Outcome() == snake.Filled:
		m.env.Sound(sound.Win)
	case s.Over():
		m.env.Sound(sound.Wall)
		m.env.Sound(sound.Lose)
	case s.Grew():
		m.env.Sound(sound.Food)
	}
}

// autopilotGame plays a whole Classic game by autopilot, which takes a few milliseconds.
func autopilotGame(options snake.Options, seed uint64) (*snake.Record, error) {
	options.Mode, options.Watch = snake.Classic, true
	played, err := record.New[snake.Options, *snake.State, snake.Move](options, seed)
	var steering snake.Steering
	for err == nil && !played.State().Over() {
		err = played.Play(steering.Next(played.State()))
	}
	return played, err
}
