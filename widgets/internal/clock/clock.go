// Package clock is the widgets' only source of time and of other goroutines,
// so that tests can step both by hand.
package clock

import (
	"context"
	"sync"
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
type Real struct{ running chan struct{} }

// NewReal returns a clock that calls nothing back before the app has started:
// until then, the phone driver runs fyne.Do on the caller's own goroutine.
func NewReal(lifecycle fyne.Lifecycle) Real {
	r := Real{make(chan struct{})}
	lifecycle.SetOnStarted(sync.OnceFunc(func() { close(r.running) }))
	return r
}

// Now implements Clock.
func (Real) Now() time.Time { return time.Now() }

// After implements Clock.
func (r Real) After(delay time.Duration, f func()) Stop {
	ctx, cancel := context.WithCancel(context.Background())
	timer := time.AfterFunc(delay, func() { r.doUnlessCancelled(ctx, f) })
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
func (r Real) Work(job func(ctx context.Context, deliver func(func()))) Stop {
	ctx, cancel := context.WithCancel(context.Background())
	go job(ctx, func(f func()) { r.doUnlessCancelled(ctx, f) })
	return Stop(cancel)
}

// The check is made on Fyne's goroutine, where cancelling happens too, so an
// answer that was already on its way is still dropped.
func (r Real) doUnlessCancelled(ctx context.Context, f func()) {
	<-r.running
	fyne.Do(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}
