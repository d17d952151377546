package steering

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/driver/mobile"

	"madang/gamecore/grid"
)

// finger drives a Swiper and notes what it recognises.
type finger struct {
	*Swiper
	heard []string
	touch mobile.TouchEvent
}

func (f *finger) drag(times int, dx, dy float32) {
	for range times {
		f.touch.Position = f.touch.Position.AddXY(dx, dy)
		f.TouchMoved(&f.touch)
	}
}

func TestStrokes(t *testing.T) {
	for name, c := range map[string]struct {
		stroke func(f *finger)
		want   string
	}{
		"a swipe counts before the finger lifts": {func(f *finger) { f.drag(4, 5, 1) }, "right"},
		"a long swipe counts once":               {func(f *finger) { f.drag(60, 0, -5); f.TouchUp(&f.touch) }, "up"},
		"one stroke turns and turns back":        {func(f *finger) { f.drag(30, -5, 0); f.drag(4, 0, 5); f.drag(4, 0, -5) }, "left down up"},
		"a drift to the side is no turn":         {func(f *finger) { f.drag(40, 5, 3) }, "right"},
		"a slant does not flicker": {func(f *finger) {
			f.drag(4, 5, 0)
			for range 20 {
				f.drag(1, 3, 4)
				f.drag(1, 4, 3)
			}
		}, "right"},
		"a tap":       {func(f *finger) { f.TouchUp(&f.touch) }, "tap"},
		"a shaky tap": {func(f *finger) { f.drag(2, 4, 0); f.TouchUp(&f.touch) }, "tap"},
	} {
		f := &finger{}
		f.Swiper = NewSwiper(func(d grid.Direction) { f.heard = append(f.heard, d.String()) }, func() { f.heard = append(f.heard, "tap") })
		f.TouchDown(&f.touch)
		if c.stroke(f); strings.Join(f.heard, " ") != c.want {
			t.Errorf("%s: recognised %q, want %q", name, f.heard, c.want)
		}
	}
}
