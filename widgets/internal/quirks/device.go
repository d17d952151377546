//go:build !js

package quirks

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// IsHandheld tells whether the player has fingers to play with, and no mouse.
func IsHandheld() bool { return fyne.CurrentDevice().IsMobile() }

// variantIsGuess is set while the system has not said whether it prefers light or dark.
var variantIsGuess bool

// SystemVariant returns the device's colour scheme, given what Fyne takes it to be. With none, it is light.
func SystemVariant(reported fyne.ThemeVariant) fyne.ThemeVariant {
	if variantIsGuess {
		return theme.VariantLight
	}
	return reported
}
