//go:build mobile

package main

import (
	"log"
	"os"
	"os/exec"
	"runtime/pprof"
	"time"
	"unsafe"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/internal/driver/mobile/event/key"
	"fyne.io/fyne/v2/internal/driver/mobile/event/lifecycle"
	"fyne.io/fyne/v2/internal/driver/mobile/event/paint"
	"fyne.io/fyne/v2/internal/driver/mobile/event/size"
	"fyne.io/fyne/v2/internal/driver/mobile/event/touch"
)

// X11 brings the driver only one finger, so events go straight into the queue that Android fills.

//go:linkname driverApp fyne.io/fyne/v2/internal/driver/mobile/app.theApp
var driverApp unsafe.Pointer

//go:linkname send fyne.io/fyne/v2/internal/driver/mobile/app.(*app).Send
func send(app unsafe.Pointer, event any)

//go:linkname registerFilter fyne.io/fyne/v2/internal/driver/mobile/app.(*app).RegisterFilter
func registerFilter(app unsafe.Pointer, filter func(event any) any)

const (
	pixelsPerUnit = 1.4 // the driver's scale on a desktop
	statusBar     = 34  // in pixels
	patience      = time.Minute
)

// task is an event of our own, run on the driver's goroutine after those before it.
type task func()

// phone sends the events that Android would.
type phone struct {
	screen  size.Event
	surface any // the driver's drawing context
	ticks   chan struct{}
}

func newPhone() *phone {
	p := &phone{ticks: make(chan struct{})}
	p.screen = size.Event{
		WidthPx: 504, HeightPx: 896, PixelsPerPt: 1, InsetTopPx: statusBar, Orientation: size.OrientationPortrait,
	}
	registerFilter(driverApp, p.observe)
	return p
}

func (p *phone) observe(event any) any {
	switch event := event.(type) {
	case task:
		event()
	case lifecycle.Event:
		p.surface = event.DrawContext
	case paint.Event:
		select {
		case p.ticks <- struct{}{}:
		default:
		}
	}
	return event
}

// await takes a driver that stays silent for a hang, and shows where it is stuck.
func await(sign <-chan struct{}) {
	select {
	case <-sign:
	case <-time.After(patience):
		_ = pprof.Lookup("goroutine").WriteTo(os.Stderr, 2) // the exit status tells anyway
		log.Fatal("the driver has hung for ", patience)
	}
}

// do runs f on the driver's goroutine, once every event so far has been handled.
func (p *phone) do(f func()) {
	done := make(chan struct{})
	send(driverApp, task(func() {
		f()
		close(done)
	}))
	await(done)
}

// wait lets the driver's loop come round for a number of frames.
func (p *phone) wait(frames int) {
	for range frames {
		await(p.ticks)
	}
}

func (p *phone) switchOn() {
	// The driver starts once its window has been sized, and Xvfb has no window manager to do that.
	resize := exec.Command("xdotool", "search", "--sync", "--name", "^App$", "windowsize", "896", "896")
	if output, err := resize.CombinedOutput(); err != nil {
		log.Fatalf("xdotool: %v: %s", err, output)
	}
	p.wait(2)
	send(driverApp, p.screen)
	p.wait(2)
}

func (p *phone) touch(finger touch.Sequence, kind touch.Type, at fyne.Position) {
	send(driverApp, touch.Event{X: at.X * pixelsPerUnit, Y: at.Y * pixelsPerUnit, Sequence: finger, Type: kind})
}

func (p *phone) press(stroke key.Event) {
	for _, stroke.Direction = range []key.Direction{key.DirPress, key.DirRelease} {
		send(driverApp, stroke)
	}
}

func (p *phone) rotate() {
	p.screen.WidthPx, p.screen.HeightPx = p.screen.HeightPx, p.screen.WidthPx
	p.screen.Orientation = size.OrientationPortrait
	if p.screen.WidthPx > p.screen.HeightPx {
		p.screen.Orientation = size.OrientationLandscape
	}
	p.showKeyboard(p.screen.InsetBottomPx > 0)
}

func (p *phone) showKeyboard(shown bool) {
	p.screen.InsetBottomPx = 0
	if shown {
		p.screen.InsetBottomPx = p.screen.HeightPx * 2 / 5
	}
	send(driverApp, p.screen)
}

func (p *phone) flipDarkMode() {
	p.screen.DarkMode = !p.screen.DarkMode
	send(driverApp, p.screen)
}

func (p *phone) hide() { p.pass(lifecycle.StageFocused, lifecycle.StageAlive) }

func (p *phone) show() {
	p.pass(lifecycle.StageAlive, lifecycle.StageFocused)
	send(driverApp, p.screen)
}

func (p *phone) pass(from, to lifecycle.Stage) {
	p.do(func() { send(driverApp, lifecycle.Event{From: from, To: to, DrawContext: p.surface}) })
}
