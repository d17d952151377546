package kit

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestAShakyTapCountsOnceAndDoesNotWaitForInertia(t *testing.T) {
	taps := 0
	tap := Tap{OnTap: func(fyne.Position) { taps++ }}
	event := fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(26, 20)}, Dragged: fyne.NewDelta(6, 0)}
	if tap.Dragged(&event); taps != 0 {
		t.Fatal("tapped before the finger lifted")
	}
	event.AbsolutePosition = fyne.NewPos(126, 120)
	if tap.Dragged(&event); taps != 1 {
		t.Fatal("not tapped when the finger lifted")
	}
	tap.Dragged(&event)
	if tap.DragEnd(); taps != 1 {
		t.Errorf("%d taps", taps)
	}
}
