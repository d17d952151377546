// Package schedule is a game's only source of time and of other goroutines, so
// that a window, a server or a test can each run it in its own way.
package schedule

import (
	"context"
	"time"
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

// Clock runs every callback on one goroutine, and never before the scheduling call returns.
type Clock interface {
	Now() time.Time
	// After calls f once, later.
	After(delay time.Duration, f func()) Stop
	// Frames calls f before each frame is drawn.
	Frames(f func()) Stop
	// Work runs a job on another goroutine. The job hands its results to deliver.
	Work(job func(ctx context.Context, deliver func(func()))) Stop
}
