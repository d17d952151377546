// Package clock runs a schedule on Fyne's goroutine, and animates by it.
package clock

import (
	"context"
	"sync"
	"time"

	"madang/gamecore/schedule"
	"madang/widgets/internal/quirks"

	"fyne.io/fyne/v2"
)

// Real is the clock of the running app.
type Real struct{ running chan struct{} }

// NewReal returns a clock that calls nothing back before the app has started:
// until then, the phone driver runs fyne.Do on the caller's own goroutine.
func NewReal(lifecycle fyne.Lifecycle) Real {
	r := Real{make(chan struct{})}
	lifecycle.SetOnStarted(sync.OnceFunc(func() { close(r.running) }))
	return r
}

// Now implements schedule.Clock.
func (Real) Now() time.Time { return time.Now() }

// After implements schedule.Clock.
func (r Real) After(delay time.Duration, f func()) schedule.Stop {
	ctx, cancel := context.WithCancel(context.Background())
	timer := time.AfterFunc(delay, func() { r.doUnlessCancelled(ctx, f) })
	return func() {
		timer.Stop()
		cancel()
	}
}

// Frames implements schedule.Clock.
func (Real) Frames(f func()) schedule.Stop {
	animation := fyne.NewAnimation(time.Hour, func(float32) { f() })
	animation.RepeatCount = fyne.AnimationRepeatForever
	animation.Start()
	return animation.Stop
}

// Work implements schedule.Clock.
func (r Real) Work(job func(ctx context.Context, deliver func(func()))) schedule.Stop {
	ctx, cancel := context.WithCancel(context.Background())
	go job(ctx, func(f func()) { r.doUnlessCancelled(ctx, f) })
	return schedule.Stop(cancel)
}

// The check is made on Fyne's goroutine, where cancelling happens too, so an
// answer that was already on its way is still dropped.
func (r Real) doUnlessCancelled(ctx context.Context, f func()) {
	<-r.running
	quirks.Do(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}
