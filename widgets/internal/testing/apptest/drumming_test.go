package apptest

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/steering"
	"madang/widgets/internal/testing/uitest"
)

func TestDrummingOnThePadLeavesTheResult(t *testing.T) {
	app := uitest.Start(t, config())
	app.Press("Snake", "Start")
	up := app.Point(uitest.Find[*steering.Pad](app)[0], .5, .3)
	app.Type(fyne.KeyUp)
	for range 30 {
		app.Touch(up).Lift()
		app.Clock.Advance(700 * time.Millisecond)
	}
	again := app.Button("Play again")
	if again == nil {
		t.Fatalf("the result has gone, for %q", app.Texts())
	}
	if at := app.Position(again); up.Y < at.Y || up.Y > at.Y+again.Size().Height {
		t.Errorf("the finger at %v was not on the button at %v", up, at)
	}
}
