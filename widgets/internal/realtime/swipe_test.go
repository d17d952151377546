package realtime

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
)

// finger drives a Swiper as the drivers do, and notes what it recognises.
type finger struct {
	*Swiper
	heard []string
}

func (f *finger) drag(times int, dx, dy float32) {
	for range times {
		f.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(dx, dy)})
	}
}

// inertia is what the phone driver makes up after a finger has lifted.
func (f *finger) inertia(dx float32) {
	f.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(90, 90)}, Dragged: fyne.NewDelta(dx, 0)})
}

func TestStrokes(t *testing.T) {
	for name, c := range map[string]struct {
		stroke func(f *finger)
		want   string
	}{
		"a swipe counts before the finger lifts": {func(f *finger) { f.drag(4, 5, 1) }, "right"},
		"a long swipe counts once":               {func(f *finger) { f.drag(60, 0, -5); f.DragEnd() }, "up"},
		"one stroke turns and turns back":        {func(f *finger) { f.drag(30, -5, 0); f.drag(4, 0, 5); f.drag(4, 0, -5) }, "left down up"},
		"a drift to the side is no turn":         {func(f *finger) { f.drag(40, 5, 3) }, "right"},
		"a slant does not flicker": {func(f *finger) {
			f.drag(4, 5, 0)
			for range 20 {
				f.drag(1, 3, 4)
				f.drag(1, 4, 3)
			}
		}, "right"},
		"a tap":                   {func(f *finger) { f.TouchUp(nil) }, "tap"},
		"a shaky tap":             {func(f *finger) { f.drag(2, 4, 0); f.DragEnd() }, "tap"},
		"a shaky tap that coasts": {func(f *finger) { f.drag(1, 5, 0); f.inertia(30); f.inertia(27); f.DragEnd() }, "tap"},
		"a shaky click":           {func(f *finger) { f.MouseDown(nil); f.drag(1, 3, 0); f.MouseUp(nil); f.DragEnd() }, "tap"},
		"inertia runs into the next stroke": {func(f *finger) {
			f.drag(2, 20, 0)
			f.inertia(18)
			f.TouchDown(nil)
			f.drag(1, 0, 5)
			f.inertia(17)
			f.DragEnd()
			f.drag(3, 0, 5)
		}, "right down"},
	} {
		f := &finger{}
		f.Swiper = newSwiper(func(d grid.Direction) { f.heard = append(f.heard, d.String()) }, func() { f.heard = append(f.heard, "tap") })
		f.TouchDown(nil)
		if c.stroke(f); strings.Join(f.heard, " ") != c.want {
			t.Errorf("%s: recognised %q, want %q", name, f.heard, c.want)
		}
	}
}
