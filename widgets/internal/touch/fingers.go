// Package touch turns fingers and the mouse into Fyne's own taps, touches and
// drags, alike on every driver and with a clumsy hand in mind. A finger belongs
// to what it came down on, and a slow or shaky press is a tap.
package touch

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

const (
	// Mouse is the ID of the finger that the mouse stands for.
	Mouse = -1
	// wobble is how far a finger may slide and still be tapping.
	wobble    = 14
	longPress = 500 * time.Millisecond
	// A press this soon after a tap, and this near it, is the second half of a double tap.
	doubleTapTime  = 520 * time.Millisecond
	doubleTapReach = 32
)

// Repeater is a control that may take both taps of a double tap.
type Repeater interface{ Repeats() bool }

// Event is one finger at a place on the screen.
type Event struct {
	ID   int
	At   fyne.Position
	When time.Time
}

// Fingers follows every finger that is down.
type Fingers struct {
	// Screen returns what is on top.
	Screen func() fyne.CanvasObject
	// OnSecondTap is called in place of the second tap of a double tap.
	OnSecondTap func()
	// ShowsResult tells whether a game's end is on top.
	ShowsResult func() bool
	// OnStray is called in place of a tap on a result that was meant for the game.
	OnStray func(pressed fyne.CanvasObject)
	// OnHandled is called after each event has had its effect.
	OnHandled func()
	// OnFinger, if set, is called after a press that is not the mouse's.
	OnFinger func()

	down map[int]*finger
	// lifted is the last finger that tapped.
	lifted   *finger
	drumming Drumming
}

type finger struct {
	first, last      Event
	pressed, dragged hit
	slid             bool
	// inPlay is set if the finger came down before a result was shown.
	inPlay bool
}

// Down puts a finger on the screen.
func (f *Fingers) Down(e Event) {
	defer f.OnHandled()
	if e.ID != Mouse && f.OnFinger != nil {
		defer f.OnFinger()
	}
	if f.down[e.ID] != nil { // the system took the last gesture over, and told nobody
		f.Cancel()
	}
	pressed, dragged := targets(f.Screen(), e)
	if stray := f.drumming.IsStray(e, f.ShowsResult()); stray {
		f.OnStray(pressed.object)
		return
	}
	if f.isSecondTap(e, pressed) {
		f.lifted = nil
		f.OnSecondTap()
		return
	}
	if f.down == nil {
		f.down = map[int]*finger{}
	}
	f.down[e.ID] = &finger{first: e, last: e, pressed: pressed, dragged: dragged, inPlay: !f.ShowsResult()}
	unfocusUnless(pressed.object)
	if clicked, ok := pressed.object.(desktop.Mouseable); ok && e.ID == Mouse {
		clicked.MouseDown(pressed.click(e))
	} else if touched, ok := pressed.object.(mobile.Touchable); ok {
		touched.TouchDown(pressed.touch(e))
	}
}

func (f *Fingers) isSecondTap(e Event, pressed hit) bool {
	before := f.lifted
	if before == nil || e.When.Sub(before.last.When) > doubleTapTime ||
		distance(e.At, before.last.At) > doubleTapReach {
		return false
	}
	repeater, ok := pressed.object.(Repeater)
	return !ok || !repeater.Repeats() || pressed.object != before.pressed.object
}

// Move slides a finger that is down.
func (f *Fingers) Move(e Event) {
	defer f.OnHandled()
	finger := f.down[e.ID]
	if finger == nil {
		return
	}
	from := finger.last.At
	finger.last = e
	if follower, ok := finger.pressed.object.(mobile.Movable); ok {
		finger.slid = finger.slid || distance(e.At, finger.first.At) > wobble
		follower.TouchMoved(finger.pressed.touch(e))
		return
	}
	if !finger.slid && distance(e.At, finger.first.At) > wobble {
		finger.slid = true
		from = finger.first.At
		finger.letGo()
	}
	if dragged, ok := finger.dragged.object.(fyne.Draggable); ok && finger.slid {
		moved := fyne.NewDelta(e.At.Subtract(from).Components())
		dragged.Dragged(&fyne.DragEvent{PointEvent: finger.dragged.point(e), Dragged: moved})
	}
}

// Up lifts a finger.
func (f *Fingers) Up(e Event) {
	defer f.OnHandled()
	finger := f.down[e.ID]
	if finger == nil {
		return
	}
	delete(f.down, e.ID)
	finger.last.When = e.When
	if finger.inPlay {
		f.drumming.Note(finger.last)
	}
	pressed := finger.pressed
	if clicked, ok := pressed.object.(desktop.Mouseable); ok && e.ID == Mouse {
		clicked.MouseUp(pressed.click(e))
	} else if touched, ok := pressed.object.(mobile.Touchable); ok {
		touched.TouchUp(pressed.touch(e))
	}
	if finger.slid {
		finger.endDrag()
		return
	}
	f.lifted = finger
	if !InView(f.Screen(), pressed.object) || finger.inPlay && f.ShowsResult() {
		return
	}
	at := pressed.point(finger.first)
	if held, ok := pressed.object.(fyne.SecondaryTappable); ok && e.When.Sub(finger.first.When) >= longPress {
		held.TappedSecondary(&at)
	} else if tapped, ok := pressed.object.(fyne.Tappable); ok {
		tapped.Tapped(&at)
	}
}

// ForgetTap makes the next tap a first one.
func (f *Fingers) ForgetTap() {
	f.lifted = nil
	f.drumming.Forget()
}

// ForgetDrumming is for another page, as the taps so far were no part of its game.
func (f *Fingers) ForgetDrumming() { f.drumming.Forget() }

// Cancel takes every finger off the screen, with no tap.
func (f *Fingers) Cancel() {
	down := f.down
	f.down = nil
	for _, finger := range down {
		finger.letGo()
		finger.endDrag()
	}
}

// letGo ends a press, unless the control is the one being dragged.
func (f *finger) letGo() {
	if f.pressed.object == f.dragged.object && f.slid {
		return
	}
	if touched, ok := f.pressed.object.(mobile.Touchable); ok {
		touched.TouchCancel(f.pressed.touch(f.last))
	}
	f.pressed = hit{}
}

func (f *finger) endDrag() {
	if dragged, ok := f.dragged.object.(fyne.Draggable); ok && f.slid {
		dragged.DragEnd()
	}
}

func unfocusUnless(o fyne.CanvasObject) {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if focused, ok := window.Canvas().Focused().(fyne.CanvasObject); ok && focused != o {
			window.Canvas().Unfocus()
		}
	}
}

func distance(a, b fyne.Position) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }
