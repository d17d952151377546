package live_test

import (
	"slices"
	"testing"
	"time"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/live"
	"madang/gamecore/record"
	"madang/gamecore/schedule"
	"madang/gamecore/snake"
)

type screening struct {
	*live.Playback[snake.Options, *snake.State, snake.Move]
	viewer[snake.Options, *snake.State]
	t     reporter
	clock *schedule.Manual
}

// screen plays back a hundred steps, at five a second.
func screen(t reporter) *screening {
	game := gametest.Must(record.New[snake.Options, *snake.State, snake.Move](endless, 1))
	for range 100 {
		if err := game.Play(snake.Move{}); err != nil {
			t.Fatalf("%v", err)
		}
	}
	s := &screening{t: t, clock: schedule.NewManual()}
	s.Playback = live.NewPlayback(s.clock, &s.viewer, game)
	return s
}

func (s *screening) check(after time.Duration, phase live.Phase, percent int) {
	s.t.Helper()
	s.clock.Advance(after)
	if s.shown.Phase != phase || s.Percent() != percent || s.clock.Idle() == (phase == live.Running) {
		s.t.Errorf("phase %d at %d%%, idle %v; want phase %d at %d%%", s.shown.Phase, s.Percent(), s.clock.Idle(), phase, percent)
	}
}

func TestAPlaybackRunsToItsEndAndStartsOver(t *testing.T) {
	s := screen(t)
	s.check(time.Minute, live.Paused, 0)
	s.Resume()
	s.check(2*time.Second, live.Running, 10)
	s.check(time.Minute, live.Ended, 100)
	s.Resume()
	s.check(time.Second, live.Ended, 100)
	s.Toggle()
	s.check(time.Second, live.Running, 5)
}

func TestOnlyTheViewerEndsTheViewersPause(t *testing.T) {
	s := screen(t)
	s.Resume()
	s.Toggle()
	s.Resume()
	s.Skip(3)
	s.check(time.Second, live.Paused, 30)
	s.Toggle()
	s.Pause()
	s.Resume()
	s.check(time.Second, live.Running, 35)
}

func TestSkippingStopsAtBothEnds(t *testing.T) {
	s := screen(t)
	s.Skip(-1)
	s.check(0, live.Running, 0)
	for range 10 {
		s.Skip(1)
	}
	s.Skip(1)
	s.check(0, live.Ended, 100)
	s.Skip(-1)
	s.check(0, live.Running, 90)
}

func TestFasterDoublesThePaceAndComesRound(t *testing.T) {
	s := screen(t)
	s.Faster()
	s.Resume()
	s.check(time.Second, live.Running, 10)
	var speeds []int
	for range 4 {
		s.Faster()
		speeds = append(speeds, s.Speed())
	}
	if want := []int{4, 8, 16, 1}; !slices.Equal(speeds, want) {
		t.Errorf("the speeds are %v, want %v", speeds, want)
	}
}
