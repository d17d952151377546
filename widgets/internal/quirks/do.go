//go:build !js

package quirks

import "fyne.io/fyne/v2"

// Do is fyne.Do.
func Do(f func()) { fyne.Do(f) }
