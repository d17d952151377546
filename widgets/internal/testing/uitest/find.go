package uitest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// Walk visits the visible objects of the top screen, each with those that hold it, outermost first.
func (a *App) Walk(visit func(o fyne.CanvasObject, parents []fyne.CanvasObject)) {
	root := a.Native.Canvas().Content()
	if sheet := a.Native.Canvas().Overlays().Top(); sheet != nil {
		root = sheet
	}
	walk(root, nil, visit)
}

func walk(o fyne.CanvasObject, parents []fyne.CanvasObject, visit func(fyne.CanvasObject, []fyne.CanvasObject)) {
	if !o.Visible() {
		return
	}
	visit(o, parents)
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		walk(child, append(parents, o), visit)
	}
}

// Find returns the visible objects of a type on the top screen.
func Find[T fyne.CanvasObject](a *App) []T {
	var found []T
	a.Walk(func(o fyne.CanvasObject, _ []fyne.CanvasObject) {
		if match, ok := o.(T); ok {
			found = append(found, match)
		}
	})
	return found
}

// Position returns where an object of the top screen is in the window.
func (a *App) Position(o fyne.CanvasObject) fyne.Position {
	var at fyne.Position
	a.Walk(func(found fyne.CanvasObject, parents []fyne.CanvasObject) {
		if found == o {
			area := areaOf(o, parents)
			at = fyne.NewPos(area.left, area.top)
		}
	})
	return at
}
