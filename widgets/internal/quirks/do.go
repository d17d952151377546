//go:build !js

package quirks

import "fyne.io/fyne/v2"

// Do is fyne.Do.
func Do(f func()) { fyne.Do(f) }

// PaintAhead does nothing: outside a browser, a slow frame holds up no page.
func PaintAhead(func(scale float32)) {}
