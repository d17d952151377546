package steering

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"madang/gamecore/grid"
)

func TestAThumbSlidesRoundThePadAndMayTremble(t *testing.T) {
	test.NewTempApp(t)
	for _, size := range []fyne.Size{{Width: 196, Height: ShortestPad}, {Width: 460, Height: TallestPad}} {
		var held []grid.Direction
		pad := NewPad("", func(d grid.Direction) { held = append(held, d) }, func(grid.Direction) { held = held[1:] })
		pad.Resize(size)
		at := func(x, y float32) *mobile.TouchEvent {
			place := fyne.NewPos(size.Width/2+x, size.Height/2+y)
			return &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: place}}
		}
		pad.TouchDown(at(0, -30))
		for _, slide := range []struct {
			x, y float32
			want grid.Direction
		}{
			{0, -40, grid.Up}, {33, -30, grid.Up}, {40, -20, grid.Right}, {30, 33, grid.Right}, {0, 40, grid.Down},
			{2, -4, grid.Down}, {-300, 10, grid.Left}, {20, 0, grid.Right},
		} {
			pad.TouchMoved(at(slide.x, slide.y))
			if !slices.Equal(held, []grid.Direction{slide.want}) {
				t.Errorf("%v: a thumb at %v holds %v", size, slide, held)
			}
		}
		pad.TouchUp(&mobile.TouchEvent{})
		if len(held) > 0 {
			t.Errorf("%v: %v is still held", size, held)
		}
	}
}
