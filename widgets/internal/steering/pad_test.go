package steering

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"madang/gamecore/grid"
	"madang/widgets/internal/look"
)

func TestEveryKeyIsLargeEnoughAndAThumbSlidesFromOneToTheNext(t *testing.T) {
	test.NewTempApp(t)
	for _, size := range [][2]float32{{196, ShortestPad}, {400, 139}, {196, 140}, {460, TallestPad}} {
		var held []grid.Direction
		pad := NewPad("", func(d grid.Direction) { held = append(held, d) }, func(grid.Direction) { held = held[1:] })
		pad.Resize(fyne.NewSize(size[0], size[1]))
		for d, back := range pad.keys {
			if key := back.Size(); min(key.Width, key.Height) < look.Touch {
				t.Errorf("%v: the key %v is only %v", size, d, key)
			}
			touch := &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: back.Position().AddXY(20, 20)}}
			if held == nil {
				pad.TouchDown(touch)
			}
			pad.TouchMoved(touch)
			if !slices.Equal(held, []grid.Direction{d}) {
				t.Errorf("%v: pressing %v holds %v", size, d, held)
			}
		}
		pad.TouchUp(&mobile.TouchEvent{})
		if len(held) > 0 {
			t.Errorf("%v: %v is still held", size, held)
		}
	}
}
