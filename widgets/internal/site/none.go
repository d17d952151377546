//go:build !js

package site

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/schedule"
	"madang/widgets/internal/window"
)

// Connect does nothing outside a browser.
func Connect(*window.Window, fyne.Canvas, schedule.Clock) {}
