package schedule

import (
	"context"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"madang/gamecore/internal/gametest"
)

func TestMain(m *testing.M) { gametest.RunSeeded(m) }

func TestCancelCallsAStopOnce(t *testing.T) {
	calls := 0
	var stop Stop
	stop.Cancel()
	stop = func() {
		calls++
		stop.Cancel()
	}
	stop.Cancel()
	stop.Cancel()
	if calls != 1 {
		t.Errorf("it was called %d times", calls)
	}
}

func TestACallbackMayStopAndScheduleOthers(t *testing.T) {
	clock := NewManual()
	var ran []string
	var stopSecond Stop
	clock.After(0, func() {
		ran = append(ran, "first")
		stopSecond()
		clock.After(0, func() { ran = append(ran, "third") })
	})
	stopSecond = clock.After(0, func() { ran = append(ran, "second") })
	for _, want := range [][]string{{"first"}, {"first", "third"}} {
		if clock.Advance(clock.Frame); !slices.Equal(ran, want) {
			t.Errorf("ran %v, want %v", ran, want)
		}
	}
}

func TestStoppingAJobCancelsItAndDropsItsResults(t *testing.T) {
	clock := NewManual()
	stop := clock.Work(func(ctx context.Context, deliver func(func())) {
		<-ctx.Done()
		deliver(func() { t.Error("a stopped job delivered") })
	})
	stop()
	stop = clock.Work(func(_ context.Context, deliver func(func())) {
		deliver(func() { stop() })
		deliver(func() { t.Error("a job delivered after its first result stopped it") })
	})
	if clock.Advance(time.Second); !clock.Idle() {
		t.Error("something is still scheduled")
	}
}

// booking is something scheduled, with the calls that it has had and is owed.
type booking struct {
	stop             Stop
	due              time.Time
	repeats, stopped bool
	calls, owed      int
}

func (b *booking) pending() bool { return !b.stopped && (b.repeats || b.owed == 0) }

func TestAnyScheduleRunsWhatIsDueAndNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		clock := NewManual()
		var bookings []*booking
		book := func(b *booking, schedule func(call func()) Stop) {
			b.stop = schedule(func() { b.calls++ })
			bookings = append(bookings, b)
		}
		t.Repeat(map[string]func(*rapid.T){
			"after": func(t *rapid.T) {
				delay := time.Duration(rapid.IntRange(0, 100).Draw(t, "ms")) * time.Millisecond
				book(&booking{due: clock.Now().Add(delay)}, func(call func()) Stop { return clock.After(delay, call) })
			},
			"frames": func(*rapid.T) { book(&booking{repeats: true}, clock.Frames) },
			"work": func(*rapid.T) {
				book(&booking{}, func(call func()) Stop {
					return clock.Work(func(_ context.Context, deliver func(func())) { deliver(call) })
				})
			},
			"stop": func(t *rapid.T) {
				if len(bookings) == 0 {
					t.Skip("nothing was scheduled")
				}
				b := rapid.SampledFrom(bookings).Draw(t, "booking")
				b.stop()
				b.stopped = true
			},
			"frame": func(*rapid.T) {
				clock.Advance(clock.Frame)
				for _, b := range bookings {
					if b.pending() && !b.due.After(clock.Now()) {
						b.owed++
					}
				}
			},
			"": func(t *rapid.T) {
				for _, b := range bookings {
					if b.calls != b.owed {
						t.Fatalf("%+v", b)
					}
				}
				if clock.Idle() == slices.ContainsFunc(bookings, (*booking).pending) {
					t.Fatalf("idle is %v", clock.Idle())
				}
			},
		})
	})
}
