package art

import (
	"image"
	"testing"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/paint"
)

func TestAPileIsPaintedWithinItsBounds(t *testing.T) {
	const side = 200
	for seat := range uint8(yutnori.MaxSides) {
		for count := range yutnori.MaxPieces + 1 {
			img := image.NewRGBA(image.Rect(0, 0, side, side))
			if count == 0 {
				Ghost(paint.On(img, side), seat)
			} else {
				Pile(paint.On(img, side), seat, count)
			}
			for i := range side * side {
				x, y := i%side, i/side
				at := paint.Pt((float32(x)+.5)/side, (float32(y)+.5)/side)
				if img.RGBAAt(x, y).A > 8 && !PileBounds(count).Holds(at) {
					t.Fatalf("%d of seat %d reach %v, outside %v", count, seat, at, PileBounds(count))
				}
			}
		}
	}
}
