package site

import (
	"encoding/json"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
)

// area is in shares of the canvas.
type area struct {
	X      float32 `json:"x"`
	Y      float32 `json:"y"`
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
}

// part is something named on the screen.
type part struct {
	Name string              `json:"name"`
	Role fyne.AccessibleRole `json:"role"`
	area
	// Scroll is the view that the part scrolls in, if any.
	Scroll *area `json:"scroll,omitempty"`
}

// describe lists the top screen as JSON. A canvas shows a script nothing, and with
// this the browser tests can play the very files that are published.
func describe(canvas fyne.Canvas) string {
	parts := []part{}
	width, height := canvas.Size().Components()
	var visit func(o fyne.CanvasObject, corner fyne.Position, scroll *area)
	visit = func(o fyne.CanvasObject, corner fyne.Position, scroll *area) {
		if !o.Visible() {
			return
		}
		corner = corner.Add(o.Position())
		size := o.Size()
		place := area{corner.X / width, corner.Y / height, size.Width / width, size.Height / height}
		switch o := o.(type) {
		case *fyne.Container: // Fyne calls each one "Container"
		case *controls.Scroll:
			scroll = &place
		case *controls.Entry:
			parts = append(parts, part{o.AccessibilityLabel(), "entry", place, scroll})
		case fyne.Accessible:
			parts = append(parts, part{o.AccessibilityLabel(), o.AccessibilityRole(), place, scroll})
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
	text, _ := json.Marshal(parts) // strings and finite numbers
	return string(text)
}
