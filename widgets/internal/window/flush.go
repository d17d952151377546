package window

import (
	"context"
	"time"

	"madang/gamecore/schedule"
)

// flush brings the pages in view up to date with their bindings. It follows
// every key, finger and callback of the clock, so the effect is in the same frame.
func (w *Window) flush() {
	w.base.Flush()
	w.top().Flush()
	w.withdrawOffer()
}

// flushingClock calls flush after each callback.
type flushingClock struct {
	schedule.Clock
	flush func()
}

func (c flushingClock) flushing(f func()) func() {
	return func() {
		f()
		c.flush()
	}
}

func (c flushingClock) After(delay time.Duration, f func()) schedule.Stop {
	return c.Clock.After(delay, c.flushing(f))
}

func (c flushingClock) Frames(f func()) schedule.Stop { return c.Clock.Frames(c.flushing(f)) }

func (c flushingClock) Work(job func(context.Context, func(func()))) schedule.Stop {
	return c.Clock.Work(func(ctx context.Context, deliver func(func())) {
		job(ctx, func(f func()) { deliver(c.flushing(f)) })
	})
}
