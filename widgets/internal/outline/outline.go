// Package outline lists what is named on a screen, and where. A canvas shows another
// program nothing but pixels, and with this the checks can press its buttons by name.
package outline

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
)

// Entry is the role of a field to type in, for which Fyne has none.
const Entry fyne.AccessibleRole = "entry"

// Area is in shares of the canvas.
type Area struct {
	X      float32 `json:"x"`
	Y      float32 `json:"y"`
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
}

// Part is something named on the screen.
type Part struct {
	Name string              `json:"name"`
	Role fyne.AccessibleRole `json:"role"`
	Area
	Disabled bool `json:"disabled,omitempty"`
	// Scroll is the view that the part scrolls in, if any.
	Scroll *Area `json:"scroll,omitempty"`
}

// Of lists the sheet on top, or else the screen.
func Of(canvas fyne.Canvas) []Part {
	parts := []Part{}
	width, height := canvas.Size().Components()
	var visit func(o fyne.CanvasObject, corner fyne.Position, scroll *Area)
	visit = func(o fyne.CanvasObject, corner fyne.Position, scroll *Area) {
		if !o.Visible() {
			return
		}
		corner = corner.Add(o.Position())
		size := o.Size()
		place := Area{corner.X / width, corner.Y / height, size.Width / width, size.Height / height}
		switch o := o.(type) {
		case *fyne.Container: // Fyne calls each one "Container"
		case *controls.Scroll:
			scroll = &place
		case *controls.Entry:
			parts = append(parts, Part{o.AccessibilityLabel(), Entry, place, false, scroll})
		case fyne.Accessible:
			button, isButton := o.(*controls.Button)
			isDisabled := isButton && button.Disabled()
			parts = append(parts, Part{o.AccessibilityLabel(), o.AccessibilityRole(), place, isDisabled, scroll})
		}
		for _, child := range layout.ChildrenOf(o) {
			visit(child, corner, scroll)
		}
	}
	top := canvas.Overlays().Top()
	if top == nil {
		top = canvas.Content()
	}
	visit(top, fyne.Position{}, nil)
	return parts
}
