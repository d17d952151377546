package realtime

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

// contact tells the widget that embeds it when a finger or the mouse goes down,
// and when it lifts or slides off. It is not draggable on purpose: the phone
// driver reports the end of a drag up to 0.6 s late.
type contact struct {
	onDown func(at fyne.Position)
	onUp   func()
	held   bool
}

func (c *contact) down(at fyne.Position) {
	c.up()
	c.held = true
	c.onDown(at)
}

func (c *contact) up() {
	if c.held {
		c.held = false
		c.onUp()
	}
}

// MouseDown implements desktop.Mouseable.
func (c *contact) MouseDown(e *desktop.MouseEvent) { c.down(e.Position) }

// MouseUp implements desktop.Mouseable.
func (c *contact) MouseUp(*desktop.MouseEvent) { c.up() }

// MouseIn implements desktop.Hoverable.
func (c *contact) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements desktop.Hoverable.
func (c *contact) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (c *contact) MouseOut() { c.up() }

// TouchDown implements mobile.Touchable.
func (c *contact) TouchDown(e *mobile.TouchEvent) { c.down(e.Position) }

// TouchUp implements mobile.Touchable.
func (c *contact) TouchUp(*mobile.TouchEvent) { c.up() }

// TouchCancel implements mobile.Touchable.
func (c *contact) TouchCancel(*mobile.TouchEvent) { c.up() }
