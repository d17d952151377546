package quirks

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Fyne 2.8.1 gives the window its keys only while nothing has the focus.
// With these a focused widget hands them on.

// PassKey hands a typed key to the window.
func PassKey(from fyne.CanvasObject, e *fyne.KeyEvent) {
	c := CanvasOf(from)
	if c == nil || c.OnTypedKey() == nil {
		return
	}
	if _, isDesktop := c.(desktop.Canvas); isDesktop {
		c.OnTypedKey()(e)
		return
	}
	// The phone driver goes on to send the key's letter to the focus, and panics if the key has ended it.
	fyne.Do(func() { c.OnTypedKey()(e) })
}

// PassKeyDown tells the window that a key went down.
func PassKeyDown(from fyne.CanvasObject, e *fyne.KeyEvent) {
	if c, ok := CanvasOf(from).(desktop.Canvas); ok && c.OnKeyDown() != nil {
		c.OnKeyDown()(e)
	}
}

// PassKeyUp tells the window that a key came up.
func PassKeyUp(from fyne.CanvasObject, e *fyne.KeyEvent) {
	if c, ok := CanvasOf(from).(desktop.Canvas); ok && c.OnKeyUp() != nil {
		c.OnKeyUp()(e)
	}
}
