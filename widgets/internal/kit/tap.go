package kit

import (
	"math"

	"fyne.io/fyne/v2"
)

// wobble is how far a finger may slide and still be tapping.
const wobble = 14

// Tap gives the widget that embeds it forgiving taps. Fyne's phone driver makes
// a slow press a secondary tap and a slide of four units a drag; both count here.
type Tap struct {
	OnTap func(at fyne.Position)

	scroll *Scroll
	drag   *drag
}

type drag struct {
	start                 fyne.Position
	onPhone, slid, tapped bool
}

// Tapped implements fyne.Tappable.
func (t *Tap) Tapped(e *fyne.PointEvent) {
	if t.OnTap != nil {
		t.OnTap(e.Position)
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (t *Tap) TappedSecondary(e *fyne.PointEvent) { t.Tapped(e) }

// Dragged implements fyne.Draggable. A real drag scrolls the page.
func (t *Tap) Dragged(e *fyne.DragEvent) {
	if t.drag == nil {
		t.drag = &drag{start: e.Position.Subtract(e.Dragged), onPhone: e.AbsolutePosition.IsZero()}
	}
	travel := e.Position.Subtract(t.drag.start)
	t.drag.slid = t.drag.slid || math.Hypot(float64(travel.X), float64(travel.Y)) > wobble
	if t.drag.slid && t.scroll != nil {
		t.scroll.Dragged(e)
	}
	// Inertia delays DragEnd. On a phone, only its made-up events have an absolute position.
	if t.drag.onPhone && !e.AbsolutePosition.IsZero() {
		t.lift()
	}
}

// DragEnd implements fyne.Draggable.
func (t *Tap) DragEnd() {
	if t.drag != nil {
		t.lift()
	}
	t.drag = nil
}

func (t *Tap) lift() {
	if !t.drag.slid && !t.drag.tapped {
		t.drag.tapped = true
		t.Tapped(&fyne.PointEvent{Position: t.drag.start})
	}
}

func (t *Tap) setScroll(s *Scroll) { t.scroll = s }
