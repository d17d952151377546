package historyview_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/store"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/snakeview"
)

// withGames starts the app on a History in which the nth game scored n.
func withGames(t testing.TB, count int) *uitest.App {
	config := uitest.Config(snakeview.Game())
	shelf := history.Shelf{Store: store.New(config.Files, func(p store.Problem) { t.Error(p) }), Game: "snake"}
	for n := 1; n <= count; n++ {
		shelf.Add(history.Entry{Ended: time.Unix(int64(n)*60, 0), Kind: "classic", Score: n}, fmt.Appendf(nil, "[%d]", n))
	}
	return uitest.Start(t, config)
}

func rows(app *uitest.App) []*controls.Button {
	return slices.DeleteFunc(uitest.Find[*controls.Button](app), func(b *controls.Button) bool {
		return !strings.Contains(b.Name, " point")
	})
}

func TestOnlyTheRowsInViewAreBuiltAndAFingerReachesTheOldest(t *testing.T) {
	app := withGames(t, 500)
	app.Press("History")
	app.Settle()
	if built := rows(app); built[0].Name != "500 points" || len(built) > 15 {
		t.Fatalf("History opens on %q", app.Texts())
	}
	app.Touch(app.Point(rows(app)[3], .5, .5)).Slide(0, -100_000).Lift()
	if built := rows(app); built[len(built)-1].Name != "1 point" || len(built) > 15 {
		t.Errorf("History ends on %q", app.Texts())
	}
}

func TestTheArrowKeysWalkThroughEveryRow(t *testing.T) {
	app := withGames(t, 40)
	app.Press("History")
	app.Settle()
	app.Native.Canvas().Focus(rows(app)[0])
	for score := 39; score > 1; score-- {
		app.Type(fyne.KeyDown)
		if focused := app.Native.Canvas().Focused().(*controls.Button); focused.Name != fmt.Sprint(score, " points") {
			t.Fatalf("the focus is on %q, want %d points", focused.Name, score)
		}
	}
}
