package live

import (
	"time"

	"madang/gamecore/schedule"
)

// stall is the longest wait for a frame that is made up for. After a longer
// one, catching up would play steps that nobody saw.
const stall = 400 * time.Millisecond

// stepper is what a timer drives.
type stepper interface {
	period() time.Duration
	step()
	// glide is told, on every frame, the fraction of a period since the last step.
	glide(progress float64)
	Pause()
}

// timer makes steps at a fixed rate, whatever the rate of the frames.
type timer struct {
	frames    schedule.Stop
	lastFrame time.Time
	// owed is the time that has passed and not yet been turned into steps.
	owed time.Duration
}

// start makes the first step on the next frame.
func (t *timer) start(c schedule.Clock, s stepper) {
	t.halt()
	t.lastFrame, t.owed = time.Time{}, s.period()
	t.frames = c.Frames(func() { t.frame(c.Now(), s) })
}

func (t *timer) halt() { t.frames.Cancel() }

func (t *timer) frame(now time.Time, s stepper) {
	if !t.lastFrame.IsZero() {
		wait := now.Sub(t.lastFrame)
		if wait > stall {
			s.Pause()
			return
		}
		t.owed += wait
	}
	t.lastFrame = now
	for t.owed >= s.period() {
		t.owed -= s.period()
		s.step()
		if t.frames == nil {
			return
		}
	}
	s.glide(float64(t.owed) / float64(s.period()))
}
