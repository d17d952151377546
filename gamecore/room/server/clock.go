package server

import (
	"context"
	"sync"
	"time"

	"madang/gamecore/schedule"
)

// lockedClock runs a room's callbacks under its lock, which stands in for a goroutine of its own.
type lockedClock struct {
	lock sync.Locker
	now  func() time.Time
	// thinkers bounds the searches of a whole server, so that they leave time for requests.
	thinkers chan struct{}
}

func (c lockedClock) Now() time.Time { return c.now() }

func (c lockedClock) After(delay time.Duration, f func()) schedule.Stop {
	ctx, cancel := context.WithCancel(context.Background())
	timer := time.AfterFunc(delay, func() { c.unlessCancelled(ctx, f) })
	return func() {
		timer.Stop()
		cancel()
	}
}

// Frames never calls back: a room draws nothing.
func (lockedClock) Frames(func()) schedule.Stop { return func() {} }

func (c lockedClock) Work(job func(context.Context, func(func()))) schedule.Stop {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		c.thinkers <- struct{}{}
		defer func() { <-c.thinkers }()
		job(ctx, func(f func()) { c.unlessCancelled(ctx, f) })
	}()
	return schedule.Stop(cancel)
}

func (c lockedClock) unlessCancelled(ctx context.Context, f func()) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if ctx.Err() == nil {
		f()
	}
}
