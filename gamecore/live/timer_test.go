package live

import (
	"slices"
	"testing"
	"time"

	"madang/gamecore/schedule"
)

type counter struct {
	timer  timer
	steps  int
	glides []float64
	paused bool
}

func (c *counter) period() time.Duration  { return 100 * time.Millisecond }
func (c *counter) step()                  { c.steps++ }
func (c *counter) glide(progress float64) { c.glides = append(c.glides, progress) }

func (c *counter) Pause() {
	c.timer.halt()
	c.paused = true
}

func startCounter(frame time.Duration) (*counter, *schedule.Manual) {
	c, clock := &counter{}, schedule.NewManual()
	clock.Frame = frame
	c.timer.start(clock, c)
	clock.Advance(frame)
	return c, clock
}

func TestThePaceIsTheSameAtAnyFrameRate(t *testing.T) {
	for _, milliseconds := range []time.Duration{4, 16, 30, 75, 250} {
		c, clock := startCounter(milliseconds * time.Millisecond)
		if clock.Advance(6 * time.Second); c.steps != 61 {
			t.Errorf("%d steps at %d ms a frame, want 61", c.steps, milliseconds)
		}
	}
}

func TestFramesBetweenStepsGlide(t *testing.T) {
	c, clock := startCounter(25 * time.Millisecond)
	clock.Advance(125 * time.Millisecond)
	if want := []float64{0, .25, .5, .75, 0, .25}; !slices.Equal(c.glides, want) {
		t.Errorf("glided %v, want %v", c.glides, want)
	}
}

func TestAStallPausesAndPlaysNoStep(t *testing.T) {
	c, clock := startCounter(20 * time.Millisecond)
	clock.Frame = 2 * time.Second
	if clock.Advance(clock.Frame); c.steps != 1 || !c.paused || !clock.Idle() {
		t.Errorf("%d steps, paused %v, idle %v", c.steps, c.paused, clock.Idle())
	}
}
