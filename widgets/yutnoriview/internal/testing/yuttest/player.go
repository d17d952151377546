// Package yuttest plays yutnori on screen, for the tests of its packages.
package yuttest

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/yutnoriview"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
)

// Player is the app, with yutnori alone in it.
type Player struct{ *uitest.App }

// The insides of two sets of options.
const (
	TwoPeople  = `"rules":{"pieces":4},"sides":[{},{}]`
	RealSticks = TwoPeople + `,"realSticks":true`
)

// Resume opens a saved game, from the inside of its options and its moves.
func Resume(t *testing.T, options string, moves ...string) Player {
	t.Helper()
	config := uitest.Config(yutnoriview.Game())
	list := ""
	if len(moves) > 0 {
		list = `"` + strings.Join(moves, `","`) + `"`
	}
	save := `{"format":"madang-record","version":1,"game":"yutnori","options":{` + options +
		`},"seed":"1","started":"2027-02-07T09:00:00Z","moves":[` + list + `]}`
	if err := config.Files.Write("yutnori.save.json", []byte(save)); err != nil {
		t.Fatal(err)
	}
	g := Player{uitest.Start(t, config)}
	g.Window.Play("yutnori")
	if got := g.Shown().Moves; got != len(moves) {
		t.Fatalf("the save opened at move %d of %d", got, len(moves))
	}
	return g
}

// Board returns the board in view.
func (t Player) Board() *board.Board { return uitest.Find[*board.Board](t.App)[0] }

// Shown returns what the board shows.
func (t Player) Shown() scene.Picture { return t.Board().Shown }

// TapStation taps a place on the board.
func (t Player) TapStation(place yutnori.Station) {
	t.Tap(t.Board(), art.Place(place).X, art.Place(place).Y)
}

// TapAndSettle taps places, and waits after each.
func (t Player) TapAndSettle(places ...yutnori.Station) {
	for _, place := range places {
		t.TapStation(place)
		t.Settle()
	}
}

// ExpectPosition checks the position that is shown.
func (t Player) ExpectPosition(want string) {
	t.Helper()
	if got := t.Shown().State.String(); got != want {
		t.Fatalf("position %s, want %s", got, want)
	}
}

// Step does one thing that the screen asks for, by a tap.
func (t Player) Step() {
	switch s := t.Shown(); {
	case s.Awaits(yutnori.Throwing):
		t.Tap(uitest.Find[*stage.Tray](t.App)[0], 0.2, 0.5)
	case len(s.Routes) > 0:
		t.TapStation(s.Routes[len(s.Routes)-1].To)
	default:
		t.TapStation(s.Movable[len(s.Movable)-1])
	}
	t.Settle()
}

// PlayMoves makes moves by the keyboard, which can reach each of them.
func (t Player) PlayMoves(moves ...yutnori.Move) {
	for _, move := range moves {
		t.StartMove(move)
		t.Settle()
	}
}

// StartMove makes a move by the keyboard, and leaves it on its way.
func (t Player) StartMove(move yutnori.Move) {
	for t.Shown().Cursor != move {
		t.Type(fyne.KeyRight)
	}
	t.Type(fyne.KeyReturn)
}

// TapPlan taps stations on a sheet's plan.
func (t Player) TapPlan(stations ...yutnori.Station) {
	for _, station := range stations {
		shown := uitest.Find[*board.Plan](t.App)[0]
		side := min(shown.Size().Width, shown.Size().Height)
		at := art.Place(station)
		t.Tap(shown, .5+(at.X-.5)*side/shown.Size().Width, .5+(at.Y-.5)*side/shown.Size().Height)
	}
}

// Finish plays the side in turn's one piece home, with real sticks.
func (t Player) Finish() {
	t.Type(fyne.Key5, fyne.Key4, fyne.Key3)
	t.Settle()
	t.Type(fyne.Key5)
	t.TapAndSettle(5)
	t.Type(fyne.Key3)
	t.TapAndSettle(23, yutnori.Finished)
}

// Start starts the app, with nothing stored.
func Start(t *testing.T) Player { return Player{uitest.Start(t, uitest.Config(yutnoriview.Game()))} }

// CoarseFrame makes a whole game quick to show.
const CoarseFrame = time.Second

// PressBigButton presses the main button of the top screen, waits, and returns what it said.
func (t Player) PressBigButton() string {
	t.Helper()
	t.Settle()
	for _, button := range uitest.Find[*controls.Button](t.App) {
		if name := button.Name; button.IsMain() && !button.Disabled() {
			t.Tap(button, .5, .5)
			t.Settle()
			return name
		}
	}
	t.Fatalf("no main button beside %q", t.Texts())
	return ""
}
