package apptest

import (
	"slices"
	"testing"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
)

func TestTheBigButtonAloneFinishesAGameInARoom(t *testing.T) {
	c := config()
	options := `{"rules":{"pieces":2},"sides":[{},{}],"from":"16,17/18,19 1 gae move"}`
	write(t, c, "yutnori.save.json", record("yutnori", options, ``))
	app := uitest.Start(t, c)
	app.Window.Play("yutnori")
	app.Press("Menu", "Play together")
	watcher := phoneAt(t, shownLink(app))
	start(app)
	var big *controls.Button
	canPlay := func() bool {
		app.Settle()
		buttons := uitest.Find[*controls.Button](app)
		big = buttons[slices.IndexFunc(buttons, (*controls.Button).IsMain)]
		return !big.Disabled()
	}
	app.Await(canPlay)
	app.Press("Choose for me")
	if moves := watcher.look().Moves; len(moves) > 0 {
		t.Fatalf("showing a move made %q", moves)
	}
	app.Await(func() bool {
		if canPlay() && big.Name != "Play again" {
			big.Press()
		}
		return big.Name == "Play again"
	})
}
