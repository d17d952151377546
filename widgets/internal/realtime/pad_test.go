package realtime

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"madang/gamecore/grid"
	"madang/widgets/internal/kit"
)

func TestEveryKeyIsLargeEnoughAndHeldUntilTheMouseSlidesOff(t *testing.T) {
	test.NewTempApp(t)
	for _, size := range [][2]float32{{196, shortestPad}, {400, 139}, {196, 140}, {460, tallestPad}} {
		var held []grid.Direction
		pad := newPad(func(d grid.Direction) { held = append(held, d) }, func(grid.Direction) { held = held[1:] })
		pad.Resize(fyne.NewSize(size[0], size[1]))
		for d, face := range pad.faces {
			if key := face.Size(); min(key.Width, key.Height) < kit.Touch {
				t.Errorf("%v: the key %v is only %v", size, d, key)
			}
			pad.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: face.Position().AddXY(2, 2)}})
			if !slices.Equal(held, []grid.Direction{d}) {
				t.Errorf("%v: pressing %v holds %v", size, d, held)
			}
		}
		if pad.MouseOut(); len(held) > 0 {
			t.Errorf("%v: %v is still held", size, held)
		}
	}
}
