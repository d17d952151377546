// Package quirks holds the workarounds for Fyne. Each gives its reason and the
// version in which that was last seen, so that an upgrade can retire it.
package quirks

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// CanvasOf returns the canvas that shows an object, or nil.
func CanvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

// Repaint asks for a new frame of an object's window. Fyne 2.8.1 has no call for
// just that: a refresh also drops every texture under the object.
func Repaint(o fyne.CanvasObject) {
	if c := CanvasOf(o); c != nil {
		c.Refresh(&canvas.Rectangle{})
	}
}

// DropTextures frees the textures under an object that is leaving its window. Fyne 2.8.1
// would keep them for a minute, which a few rematches on a television make tens of megabytes.
func DropTextures(o fyne.CanvasObject) {
	if c := CanvasOf(o); c != nil {
		c.Refresh(o)
	}
}

// QuitSurely takes away the hook by which Fyne 2.8.1 saves its own preferences, which Madang does not use.
// Fyne queues it for the main loop while that ends, and on a busy machine may then wait for it for ever.
func QuitSurely(lifecycle fyne.Lifecycle) {
	if hooked, ok := lifecycle.(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		hooked.SetOnStoppedHookExecuted(nil)
	}
}
