package uitest

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/touch"
)

// Point returns a place in the window, given in fractions of an object's width and height.
func (a *App) Point(o fyne.CanvasObject, x, y float32) fyne.Position {
	return a.Position(o).AddXY(x*o.Size().Width, y*o.Size().Height)
}

// Tap taps an object at a Point, on purpose: never as the second half of a double tap.
func (a *App) Tap(o fyne.CanvasObject, x, y float32) {
	a.Window.Fingers().ForgetTap()
	a.Touch(a.Point(o, x, y)).Lift()
}

// Finger is one that is down.
type Finger struct {
	app *App
	id  int
	at  fyne.Position
}

// Touch puts one more finger on the window.
func (a *App) Touch(at fyne.Position) *Finger {
	a.touches++
	f := &Finger{a, a.touches, at}
	a.Window.Fingers().Down(f.event())
	return f
}

func (f *Finger) event() touch.Event { return touch.Event{ID: f.id, At: f.at, When: f.app.Clock.Now()} }

// Slide moves the finger by a distance, and returns it.
func (f *Finger) Slide(dx, dy float32) *Finger {
	f.at = f.at.AddXY(dx, dy)
	f.app.Window.Fingers().Move(f.event())
	return f
}

// Lift takes the finger off.
func (f *Finger) Lift() { f.app.Window.Fingers().Up(f.event()) }
