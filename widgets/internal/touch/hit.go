package touch

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"madang/widgets/internal/layout"
)

// hit is an object under a finger, and where its corner was as the finger came down.
type hit struct {
	object fyne.CanvasObject
	corner fyne.Position
}

func (h hit) point(e Event) fyne.PointEvent {
	return fyne.PointEvent{Position: e.At.Subtract(h.corner), AbsolutePosition: e.At}
}

func (h hit) touch(e Event) *mobile.TouchEvent {
	return &mobile.TouchEvent{PointEvent: h.point(e), ID: e.ID}
}

func (h hit) click(e Event) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: h.point(e), Button: desktop.MouseButtonPrimary}
}

// targets returns the topmost objects under a finger that take a press, and a drag.
func targets(screen fyne.CanvasObject, e Event) (pressed, dragged hit) {
	var search func(o fyne.CanvasObject, corner fyne.Position)
	search = func(o fyne.CanvasObject, corner fyne.Position) {
		_, isContainer := o.(*fyne.Container)
		if !o.Visible() || !isContainer && !holds(o.Size(), e.At.Subtract(corner)) {
			return
		}
		switch o.(type) {
		case glass:
			return
		case fyne.Tappable, mobile.Touchable:
			pressed = hit{o, corner}
		}
		// A finger that slides over a line of text scrolls the page, where the mouse would select.
		_, isText := o.(mobile.Keyboardable)
		if _, ok := o.(fyne.Draggable); ok && (!isText || e.ID == Mouse) {
			dragged = hit{o, corner}
		}
		for _, child := range layout.ChildrenOf(o) {
			search(child, corner.Add(child.Position()))
		}
	}
	search(screen, fyne.Position{})
	return pressed, dragged
}

func holds(size fyne.Size, at fyne.Position) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < size.Width && at.Y < size.Height
}

// InView tells whether an object is a visible part of a screen.
func InView(screen, o fyne.CanvasObject) bool {
	_, inside := layout.Locate(screen, o)
	return screen.Visible() && (screen == o || inside)
}
