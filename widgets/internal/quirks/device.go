//go:build !js

package quirks

import "fyne.io/fyne/v2"

// IsHandheld tells whether the player has fingers to play with, and no mouse.
func IsHandheld() bool { return fyne.CurrentDevice().IsMobile() }

// SystemVariant returns the device's colour scheme, given what Fyne takes it to be.
func SystemVariant(reported fyne.ThemeVariant) fyne.ThemeVariant { return reported }
