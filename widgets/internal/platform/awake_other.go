//go:build darwin || js

package platform

import "fyne.io/fyne/v2"

// SetAwake keeps the display lit, and with it the system, or lets it sleep again.
// In a browser Fyne does nothing, and the page around the program acts.
func SetAwake(awake bool) { fyne.CurrentApp().Driver().SetDisableScreenBlanking(awake) }
