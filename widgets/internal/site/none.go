//go:build !js

package site

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/clock"
	"madang/widgets/internal/window"
)

// Connect does nothing outside a browser.
func Connect(*window.Window, fyne.Canvas, clock.Clock) {}
