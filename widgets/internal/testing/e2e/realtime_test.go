//go:build e2e && linux

package e2e

import (
	"slices"
	"testing"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/gamecore/snake"
)

var (
	savedSnake   = saved[snake.Options, *snake.State, snake.Move]
	savedJourney = saved[journey.Options, *journey.State, journey.Move]
)

// playOut waits for a game's end. A busy machine may stall the app, which then
// pauses; a tap on the board resumes it, and does no harm otherwise.
func (s *seat) playOut(game string, over func() bool) {
	s.Helper()
	board := s.onBoard(0.5, 0.5)
	s.await("the end of "+game, func() bool {
		if s.soon(over) {
			return true
		}
		s.click(board)
		return false
	})
	s.await("the game in the history", func() bool { return len(s.history(game)) == 1 })
}

// steerUp swipes on a phone, and presses a key on a desktop.
func (s *seat) steerUp(key string) {
	if s.app == desktopApp {
		s.do("key %s", key)
		return
	}
	from := s.onBoard(0.5, 0.5)
	x, y := from.X, from.Y
	s.do("mousemove %d %d mousedown 1 mousemove %d %d mousemove %d %d mouseup 1", x, y, x, y-30, x, y-90)
}

func TestSnake(t *testing.T) {
	onEachDevice(t, func(s *seat) {
		s.open()
		s.press("Snake", "Free play", "Small", "Start")
		savedSnake(s)
		s.steerUp("w")
		s.playOut("snake", func() bool { return savedSnake(s).State().Over() })
		if end := savedSnake(s).State(); end.Outcome() != snake.HitBorder || end.Heading() != grid.Up {
			s.Errorf("outcome %v, heading %v", end.Outcome(), end.Heading())
		}
		if s.app == desktopApp {
			s.await("a new game", func() bool {
				s.do("key Return")
				return s.soon(func() bool { return len(savedSnake(s).Moves()) == 0 })
			})
		}
	})
}

func TestJourney(t *testing.T) {
	onEachDevice(t, func(s *seat) {
		s.open()
		s.press("Journey to a star", "8", "Start") // the first level with walls
		start := savedJourney(s).State().Player()
		if s.app == desktopApp {
			s.do("key space")
		}
		s.steerUp("Up")
		s.playOut("journey", func() bool { return savedJourney(s).State().Over() })
		end := savedJourney(s).State()
		if end.Outcome() != journey.Caught || end.Player() == start || slices.Contains(end.PlacedWalls(), start) != (s.app == desktopApp) {
			s.Errorf("outcome %v, at %v, with walls %v", end.Outcome(), end.Player(), end.PlacedWalls())
		}
	})
}
