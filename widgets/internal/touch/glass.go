package touch

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/layout"
)

// Glass returns an unseen widget to lay over a screen, which hands the driver's
// events to the fingers. Left to itself, Fyne 2.8.1's phone driver taps whatever
// is under a finger as it lifts, makes a slide of four units a drag, and during
// a drag loses the other fingers. Hovering and the wheel pass through.
func (f *Fingers) Glass(now func() time.Time) fyne.CanvasObject {
	if _, hasMouse := fyne.CurrentApp().Driver().(desktop.Driver); hasMouse {
		g := &mouseGlass{pane{fingers: f, now: now}}
		g.ExtendBaseWidget(g)
		return g
	}
	g := &fingerGlass{pane{fingers: f, now: now}}
	g.ExtendBaseWidget(g)
	return layout.Arrange(func(size fyne.Size) {
		layout.Place(g, -overhang, -overhang, size.Width+2*overhang, size.Height+2*overhang)
	}, g)
}

// overhang takes a phone's glass under the system's bars and keyboard. The
// driver would not report a finger that slid there and lifted.
const overhang = 1024

type glass interface {
	event(id int, at fyne.Position) Event
}

type pane struct {
	widget.BaseWidget
	fingers *Fingers
	now     func() time.Time
}

func (p *pane) event(id int, at fyne.Position) Event { return Event{id, at, p.now()} }

func (*pane) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// fingerGlass is not draggable, which is what keeps the phone driver reporting each finger.
type fingerGlass struct{ pane }

func (g *fingerGlass) TouchDown(e *mobile.TouchEvent)  { g.fingers.Down(g.onScreen(e)) }
func (g *fingerGlass) TouchMoved(e *mobile.TouchEvent) { g.fingers.Move(g.onScreen(e)) }
func (g *fingerGlass) TouchUp(e *mobile.TouchEvent)    { g.fingers.Up(g.onScreen(e)) }
func (g *fingerGlass) TouchCancel(*mobile.TouchEvent)  { g.fingers.Cancel() }

func (g *fingerGlass) onScreen(e *mobile.TouchEvent) Event {
	return g.event(e.ID, e.Position.Add(g.Position()))
}

type mouseGlass struct{ pane }

func (g *mouseGlass) MouseDown(e *desktop.MouseEvent) { g.fingers.Down(g.event(Mouse, e.Position)) }
func (g *mouseGlass) Dragged(e *fyne.DragEvent)       { g.fingers.Move(g.event(Mouse, e.Position)) }

func (g *mouseGlass) MouseUp(e *desktop.MouseEvent) {
	up := g.event(Mouse, e.Position)
	if finger := g.fingers.down[Mouse]; finger != nil && e.Button == desktop.MouseButtonSecondary {
		finger.first.When = up.When.Add(-longPress) // a right click is a long press
	}
	g.fingers.Up(up)
}

// DragEnd is all that is heard of a button released outside the window.
func (g *mouseGlass) DragEnd() {
	if finger := g.fingers.down[Mouse]; finger != nil {
		g.fingers.Up(g.event(Mouse, finger.last.At))
	}
}
