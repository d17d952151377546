package server

import (
	"context"
	"sync"
	"time"

	"madang/gamecore/schedule"
)

// lockedClock runs a room's callbacks under its lock, which stands in for a goroutine of its own.
type lockedClock struct {
	lock   sync.Locker
	server *Server
}

func (c lockedClock) Now() time.Time { return c.server.config.Now() }

func (c lockedClock) After(delay time.Duration, f func()) schedule.Stop {
	ctx, cancel := context.WithCancel(context.Background())
	timer := c.server.config.AfterFunc(delay, func() { c.unlessCancelled(ctx, f) })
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
		select {
		case c.server.thinkers <- struct{}{}:
		case <-ctx.Done():
			return
		}
		defer func() { <-c.server.thinkers }()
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
