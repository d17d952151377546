package controls

import (
	"testing"

	"madang/widgets/internal/paint"
)

func TestABackdropShowsAllButWhatIsCovered(t *testing.T) {
	box := func(left, top, right, bottom float32) paint.Rect {
		return paint.Rect{Min: paint.Pt(left, top), Max: paint.Pt(right, bottom)}
	}
	count := func(boxes []paint.Rect, at paint.Point, inset float32) (found int) {
		for _, b := range boxes {
			if !isEmpty(overlap(b.Inset(inset), paint.Centred(at, .5, .5))) {
				found++
			}
		}
		return found
	}
	covers := []paint.Rect{box(50, 5, 95, 20), box(50, 25, 70, 40), box(75, 25, 120, 40), {}}
	pieces := uncovered(box(0, 0, 100, 60), covers)
	for i := range 100 * 60 {
		at := paint.Pt(float32(i%100)+.5, float32(i/100)+.5)
		if count(covers, at, 0) == 0 && count(pieces, at, 0) == 0 || count(covers, at, 1) > 0 && count(pieces, at, 0) > 0 {
			t.Fatalf("%v is under %d covers, and in %d pieces", at, count(covers, at, 0), count(pieces, at, 0))
		}
	}
}
