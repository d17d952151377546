package clock

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"madang/gamecore/schedule"
)

// mainLoop stands in for a window's driver. It runs what fyne.Do is given only when the test does.
type mainLoop struct {
	fyne.Driver
	queue chan func()
}

func (l mainLoop) DoFromGoroutine(f func(), _ bool) { l.queue <- f }

type loopedApp struct {
	fyne.App
	loop mainLoop
}

func (a loopedApp) Driver() fyne.Driver { return a.loop }

type lifecycle struct {
	fyne.Lifecycle
	start func()
}

func (l *lifecycle) SetOnStarted(start func()) { l.start = start }

func newReal(t *testing.T) (c Real, start func(), queue chan func()) {
	app, life := test.NewTempApp(t), &lifecycle{}
	queue = make(chan func())
	fyne.SetCurrentApp(loopedApp{app, mainLoop{app.Driver(), queue}})
	t.Cleanup(func() { fyne.SetCurrentApp(app) })
	c = NewReal(life)
	return c, life.start, queue
}

func TestACallbackRunsOnTheMainLoopUnlessStoppedOnItsWay(t *testing.T) {
	c, start, queue := newReal(t)
	start()
	for name, later := range map[string]func(func()) schedule.Stop{
		"after": func(f func()) schedule.Stop { return c.After(0, f) },
		"work": func(f func()) schedule.Stop {
			return c.Work(func(_ context.Context, deliver func(func())) { deliver(f) })
		},
	} {
		for _, stopped := range []bool{false, true} {
			ran := false
			stop := later(func() { ran = true })
			onItsWay := <-queue
			if stopped {
				stop()
			}
			onItsWay()
			if ran == stopped {
				t.Errorf("%s: stopped %v, ran %v", name, stopped, ran)
			}
		}
	}
}

func TestStoppingWorkCancelsItsContext(t *testing.T) {
	c, _, _ := newReal(t)
	cause := make(chan error)
	c.Work(func(ctx context.Context, _ func(func())) {
		<-ctx.Done()
		cause <- ctx.Err()
	})()
	if err := <-cause; !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestNothingIsDeliveredBeforeTheAppStarts(t *testing.T) {
	c, start, queue := newReal(t)
	delivering := make(chan struct{})
	c.Work(func(_ context.Context, deliver func(func())) {
		close(delivering)
		deliver(func() {})
	})
	<-delivering
	for range 1000 {
		runtime.Gosched()
	}
	select {
	case <-queue:
		t.Fatal("delivered before the start")
	default:
	}
	start()
	<-queue
}
