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

func TestATumblingPieceIsNeverCutOff(t *testing.T) {
	const side, margin = 100, 20
	square := image.Rect(margin, margin, margin+side, margin+side)
	for seat := range uint8(yutnori.MaxSides) {
		for angle := float32(0); angle < 6.3; angle += .3 {
			img := image.NewRGBA(square.Inset(-margin))
			Tumbling(paint.On(img, 1).Within(paint.Pt(margin, margin), side), seat, angle)
			for i := range len(img.Pix) / 4 {
				at := image.Pt(i%img.Rect.Dx(), i/img.Rect.Dx())
				if img.RGBAAt(at.X, at.Y).A > 8 && !at.In(square) {
					t.Fatalf("seat %d, turned by %.1f, reaches %v", seat, angle, at)
				}
			}
		}
	}
}
