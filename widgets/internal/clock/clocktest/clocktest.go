// Package clocktest has a clock that tests step by hand.
package clocktest

import (
	"context"
	"slices"
	"time"

	"madang/widgets/internal/clock"
)

// Manual is a clock.Clock on which time passes, and jobs run, only in Advance.
type Manual struct {
	// Frame is the time between frames.
	Frame time.Duration

	now   time.Time
	tasks []*task
}

type task struct {
	due     time.Time
	repeats bool
	run     func()
}

// New returns a clock of fifty frames a second.
func New() *Manual {
	return &Manual{Frame: 20 * time.Millisecond, now: time.Date(2027, time.February, 7, 10, 0, 0, 0, time.UTC)}
}

// Now implements clock.Clock.
func (m *Manual) Now() time.Time { return m.now }

// After implements clock.Clock.
func (m *Manual) After(delay time.Duration, f func()) clock.Stop {
	return m.add(&task{due: m.now.Add(delay), run: f})
}

// Frames implements clock.Clock.
func (m *Manual) Frames(f func()) clock.Stop {
	return m.add(&task{due: m.now, repeats: true, run: f})
}

// Work implements clock.Clock. The job runs in the next frame.
func (m *Manual) Work(job func(ctx context.Context, deliver func(func()))) clock.Stop {
	return m.After(0, func() { job(context.Background(), func(f func()) { f() }) })
}

func (m *Manual) add(t *task) clock.Stop {
	m.tasks = append(m.tasks, t)
	return func() { m.remove(t) }
}

func (m *Manual) remove(t *task) {
	m.tasks = slices.DeleteFunc(m.tasks, func(other *task) bool { return other == t })
}

// Idle tells whether nothing is scheduled.
func (m *Manual) Idle() bool { return len(m.tasks) == 0 }

// Advance lets time pass, a frame at a time.
func (m *Manual) Advance(d time.Duration) {
	for end := m.now.Add(d); m.now.Before(end); {
		m.now = m.now.Add(m.Frame)
		for _, t := range slices.Clone(m.tasks) {
			if t.due.After(m.now) || !slices.Contains(m.tasks, t) {
				continue
			}
			if !t.repeats {
				m.remove(t)
			}
			t.run()
		}
	}
}
