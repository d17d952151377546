//go:build mobile

package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/internal/driver"
)

type area struct {
	corner fyne.Position
	size   fyne.Size
}

// point returns a place given in fractions of the width and height.
func (a area) point(x, y float32) fyne.Position {
	return a.corner.AddXY(x*a.size.Width, y*a.size.Height)
}

func (a area) overlaps(b area) bool {
	aEnd, bEnd := a.corner.Add(a.size), b.corner.Add(b.size)
	return a.corner.X < bEnd.X && b.corner.X < aEnd.X && a.corner.Y < bEnd.Y && b.corner.Y < aEnd.Y
}

// sight is what the monkey knows of the screen.
type sight struct {
	whole    area
	controls []area
	typing   bool
	// buttons are the labels of the controls, by which the trail names a screen.
	buttons []string
}

// placed is an object, where it is, and the part of the screen that can show it.
type placed struct {
	fyne.CanvasObject
	area
	clip area
}

// The functions below must run on the driver's goroutine.

func appCanvas() fyne.Canvas { return fyne.CurrentApp().Driver().AllWindows()[0].Canvas() }

// topObjects returns the visible objects of the sheet on top, or else of the screen.
func topObjects() (objects []placed) {
	top := appCanvas().Content()
	if overlay := appCanvas().Overlays().Top(); overlay != nil {
		top = overlay
	}
	collect := func(object fyne.CanvasObject, corner, clipCorner fyne.Position, clipSize fyne.Size) bool {
		objects = append(objects, placed{object, area{corner, object.Size()}, area{clipCorner, clipSize}})
		return false
	}
	driver.WalkVisibleObjectTree(top, collect, nil)
	return objects
}

func look() sight {
	screen := appCanvas()
	closeFileDialogs(screen.Overlays())
	seen := sight{whole: area{size: screen.Size()}}
	_, seen.typing = screen.Focused().(mobile.Keyboardable)
	for _, object := range topObjects() {
		switch object.CanvasObject.(type) {
		case fyne.Tappable, mobile.Touchable:
			if object.overlaps(object.clip) {
				seen.controls = append(seen.controls, object.area)
			}
			if described, ok := object.CanvasObject.(fyne.Accessible); ok {
				seen.buttons = append(seen.buttons, described.AccessibilityLabel())
			}
		}
	}
	return seen
}

// closeFileDialogs stands for a cancelled system picker. Off a phone Fyne shows its
// own dialog, opened at the home folder, from which a save could land anywhere.
func closeFileDialogs(overlays fyne.OverlayStack) {
	namesHome := func(object fyne.CanvasObject, _, _ fyne.Position, _ fyne.Size) bool {
		text, ok := object.(*canvas.Text)
		return ok && text.Text == homeFolder
	}
	for _, overlay := range overlays.List() {
		if driver.WalkCompleteObjectTree(overlay, namesHome, nil) {
			overlays.Remove(overlay) // and those above it
			return
		}
	}
}
