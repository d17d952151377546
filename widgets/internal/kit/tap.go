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

	scroll   *Scroll
	start    fyne.Position
	dragging bool
	slid     bool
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
	if !t.dragging {
		t.dragging, t.slid, t.start = true, false, e.Position.Subtract(e.Dragged)
	}
	travel := e.Position.Subtract(t.start)
	t.slid = t.slid || math.Hypot(float64(travel.X), float64(travel.Y)) > wobble
	if t.slid && t.scroll != nil {
		t.scroll.Dragged(e)
	}
}

// DragEnd implements fyne.Draggable.
func (t *Tap) DragEnd() {
	tapped := t.dragging && !t.slid
	t.dragging = false
	if tapped {
		t.Tapped(&fyne.PointEvent{Position: t.start})
	}
}

func (t *Tap) setScroll(s *Scroll) { t.scroll = s }
