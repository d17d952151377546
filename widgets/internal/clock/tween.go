package clock

import (
	"time"

	"madang/gamecore/schedule"
)

// Tween runs one animation at a time. Its zero value is idle.
type Tween struct {
	stop   schedule.Stop
	finish func()
}

// Start calls frame with a progress that rises to 1, and then done.
// With no duration, both are called at once.
func (t *Tween) Start(c schedule.Clock, duration time.Duration, frame func(progress float64), done func()) {
	t.Cancel()
	t.finish = func() {
		frame(1)
		done()
	}
	if duration <= 0 {
		t.Hurry()
		return
	}
	start := c.Now()
	t.stop = c.Frames(func() {
		if elapsed := c.Now().Sub(start); elapsed < duration {
			frame(float64(elapsed) / float64(duration))
		} else {
			t.Hurry()
		}
	})
	frame(0)
}

// Hurry jumps to the end, and tells whether an animation was running.
func (t *Tween) Hurry() bool {
	finish := t.finish
	t.Cancel()
	if finish != nil {
		finish()
	}
	return finish != nil
}

// Cancel drops the animation without finishing it.
func (t *Tween) Cancel() {
	t.stop.Cancel()
	t.finish = nil
}

// Phase returns how far a progress is through its part from start to end, from 0 to 1.
func Phase(progress, start, end float32) float32 {
	return max(0, min(1, (progress-start)/(end-start)))
}

// Ease makes a progress start and end gently.
func Ease(progress float32) float32 { return progress * progress * (3 - 2*progress) }
