// Package clock is the widgets' only source of time and of other goroutines,
// so that tests can step both by hand.
package clock

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
)

// Stop cancels something that was scheduled. After it, no callback runs.
type Stop func()

// Cancel calls s, if there is one, and forgets it.
func (s *Stop) Cancel() {
	if stop := *s; stop != nil {
		*s = nil
		stop()
	}
}

// Clock runs every callback on Fyne's goroutine, and never before the scheduling call returns.
type Clock interface {
	Now() time.Time
	// After calls f once, later.
	After(delay time.Duration, f func()) Stop
	// Frames calls f before each frame is drawn.
	Frames(f func()) Stop
	// Work runs a job on another goroutine. The job hands its results to deliver.
	Work(job func(ctx context.Context, deliver func(func()))) Stop
}

// Real is the clock of the running app.
type Real struct{}

// Now implements Clock.
func (Real) Now() time.Time { return time.Now() }

// After implements Clock.
func (Real) After(delay time.Duration, f func()) Stop {
	ctx, cancel := context.WithCancel(context.Background())
	timer := time.AfterFunc(delay, func() { doUnlessCancelled(ctx, f) })
	return func() {
		timer.Stop()
		cancel()
	}
}

// Frames implements Clock.
func (Real) Frames(f func()) Stop {
	animation := fyne.NewAnimation(time.Hour, func(float32) { f() })
	animation.RepeatCount = fyne.AnimationRepeatForever
	animation.Start()
	return animation.Stop
}

// Work implements Clock.
func (Real) Work(job func(ctx context.Context, deliver func(func()))) Stop {
	ctx, cancel := context.WithCancel(context.Background())
	go job(ctx, func(f func()) { doUnlessCancelled(ctx, f) })
	return Stop(cancel)
}

// The check is made on Fyne's goroutine, where cancelling happens too, so an
// answer that was already on its way is still dropped.
func doUnlessCancelled(ctx context.Context, f func()) {
	fyne.Do(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}
