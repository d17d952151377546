package window

import (
	"context"
	"time"

	"madang/gamecore/schedule"
)

// watchedClock calls ticked after each callback.
type watchedClock struct {
	schedule.Clock
	ticked func()
}

func (c watchedClock) watched(f func()) func() {
	return func() {
		f()
		c.ticked()
	}
}

func (c watchedClock) After(delay time.Duration, f func()) schedule.Stop {
	return c.Clock.After(delay, c.watched(f))
}

func (c watchedClock) Frames(f func()) schedule.Stop { return c.Clock.Frames(c.watched(f)) }

func (c watchedClock) Work(job func(context.Context, func(func()))) schedule.Stop {
	return c.Clock.Work(func(ctx context.Context, deliver func(func())) {
		job(ctx, func(f func()) { deliver(c.watched(f)) })
	})
}
