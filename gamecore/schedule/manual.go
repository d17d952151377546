package schedule

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Manual is a Clock on which time passes only in Advance.
type Manual struct {
	// Frame is the time between frames.
	Frame time.Duration

	mu    sync.Mutex // a job may schedule something
	now   time.Time
	tasks []*task
}

type task struct {
	due     time.Time
	repeats bool
	run     func()
}

// NewManual returns a clock of fifty frames a second.
func NewManual() *Manual {
	return &Manual{Frame: 20 * time.Millisecond, now: time.Date(2027, time.February, 7, 10, 0, 0, 0, time.UTC)}
}

// Now implements Clock.
func (m *Manual) Now() time.Time {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.now
}

// After implements Clock.
func (m *Manual) After(delay time.Duration, f func()) Stop {
	return m.add(&task{due: m.Now().Add(delay), run: f})
}

// Frames implements Clock.
func (m *Manual) Frames(f func()) Stop {
	return m.add(&task{due: m.Now(), repeats: true, run: f})
}

// Work implements Clock. The job has a real goroutine, for the race
// detector to watch, and the next frame waits for it, so that runs repeat exactly.
func (m *Manual) Work(job func(ctx context.Context, deliver func(func()))) Stop {
	ctx, cancel := context.WithCancel(context.Background())
	var results []func()
	done := make(chan struct{})
	go func() {
		defer close(done)
		job(ctx, func(f func()) { results = append(results, f) })
	}()
	stop := m.After(0, func() {
		<-done
		for _, result := range results {
			if ctx.Err() == nil {
				result()
			}
		}
	})
	return func() {
		stop()
		cancel()
		<-done
	}
}

func (m *Manual) add(t *task) Stop {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tasks = append(m.tasks, t)
	return func() { m.take(t, true) }
}

// take tells whether a task is still scheduled, and may remove it.
func (m *Manual) take(t *task, remove bool) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	i := slices.Index(m.tasks, t)
	if i >= 0 && remove {
		m.tasks = slices.Delete(m.tasks, i, i+1)
	}
	return i >= 0
}

// Idle tells whether nothing is scheduled.
func (m *Manual) Idle() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.tasks) == 0
}

// Advance lets time pass, a frame at a time.
func (m *Manual) Advance(d time.Duration) {
	for ; d > 0; d -= m.Frame {
		m.mu.Lock()
		m.now = m.now.Add(m.Frame)
		now, tasks := m.now, slices.Clone(m.tasks)
		m.mu.Unlock()
		for _, t := range tasks {
			if !t.due.After(now) && m.take(t, !t.repeats) {
				t.run()
			}
		}
	}
}
