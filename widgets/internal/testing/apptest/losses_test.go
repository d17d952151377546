package apptest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
)

const bringBack = "Bring back the last game"

func saved(t *testing.T, app *uitest.App, game string) string {
	return read(t, app.Config, game+".save.json")
}

func doubleTap(app *uitest.App, name string) {
	at := app.Point(app.Button(name), 0.5, 0.5)
	app.Window.Fingers().ForgetTap()
	app.Touch(at).Lift()
	app.Clock.Advance(300 * time.Millisecond)
	app.Touch(at).Lift()
}

func TestAReplacedGameComesBackWithOneTap(t *testing.T) {
	for game, keys := range map[string][]fyne.KeyName{
		"tictactoe": {fyne.Key1}, "yutnori": {fyne.KeySpace}, "snake": {fyne.KeyUp}, "journey": {fyne.KeyUp},
	} {
		t.Run(game, func(t *testing.T) {
			app := uitest.Start(t, config())
			app.Window.Play(game)
			app.Type(keys...)
			app.Clock.Advance(200 * time.Millisecond)
			app.Type(fyne.KeyN)
			mine := saved(t, app, game)
			for _, way := range [][]string{{bringBack}, {"Menu", bringBack}} {
				app.Press("Start")
				if saved(t, app, game) == mine {
					t.Fatal("no new game began")
				}
				if len(way) > 1 {
					app.Restart()
					app.Window.Play(game)
				}
				app.Press(way...)
				if got := saved(t, app, game); got != mine {
					t.Fatalf("by %q the game is %s, want %s", way, got, mine)
				}
				app.Type(fyne.KeyN)
			}
		})
	}
}

func TestTheOfferOfAReplacedGameMakesWayForTheTitle(t *testing.T) {
	app := uitest.Start(t, config())
	app.Press("Tic-tac-toe", "Round this screen", "Start")
	app.Type(fyne.Key1)
	app.Press("New game", "Start")
	app.Clock.Advance(time.Minute)
	app.Expect(bringBack)
	app.Type(fyne.Key1)
	app.Expect("Tic-tac-toe")
	if app.Shows(bringBack) {
		t.Error("the offer still stands")
	}
}

func TestADoubleTapStopsAtTheSheetThatItOpened(t *testing.T) {
	c := config()
	write(t, c, "tictactoe.save.json", record("tictactoe", twoPeople, `"1","4"`))
	app := uitest.Start(t, c)
	app.Press("Resume")
	doubleTap(app, "New game")
	app.Expect("Who’s playing?")
	app.Window.OpenRecord([]byte(record("tictactoe", twoPeople, `"1","4","2","5","3"`)))
	doubleTap(app, "Try again from here")
	app.Expect("Practice", "X to move")
}

func TestNamesAndPiecesOutliveChangesOfTheSetUp(t *testing.T) {
	c := config()
	write(t, c, "yutnori.setup.json", `{"version":1,"data":{"options":{"rules":{"pieces":2},
		"sides":[{"name":"Kim"},{"name":"Lee"},{"name":"Александр","members":["Min"]}]}}}`)
	app := uitest.Start(t, c)
	app.Press("Yutnori", "Round this screen", "Александр", "Remove this side")
	app.Restart()
	app.Press("Yutnori", "Tiger", "Start", "Menu", "New game", "Round this screen", "+ Side", "Change", "Family", "OK")
	app.Expect("Family · 2 pieces", "Min")
	app.Press("Start")
	app.Expect("Kim", "Lee", "Александр")

	app.Type(fyne.KeyN)
	app.Press("Lee", "Tiger", "Start")
	app.Expect("Kim", "Tiger")
	if app.Shows("Lee") {
		t.Error("the computer bears a team's name")
	}
}

func lastButton(app *uitest.App, name string) (last *controls.Button) {
	for _, button := range uitest.Find[*controls.Button](app) {
		if button.Name == name {
			last = button
		}
	}
	return last
}

func TestARetryIsPracticeAndCountsForNothing(t *testing.T) {
	app := uitest.Start(t, config())
	app.Press("Tic-tac-toe", "Round this screen", "Start")
	app.Type(fyne.Key1, fyne.Key4, fyne.Key2, fyne.Key5, fyne.Key3)
	app.Press("Review", "Try again from here")
	app.Type(fyne.Key1, fyne.Key4, fyne.Key2, fyne.Key5, fyne.Key9, fyne.Key6)
	app.Expect("O wins!", "Practice")
	if texts := app.Texts(); !slices.Equal(texts[:4], []string{"X", "1 win", "O", "0 wins"}) {
		t.Errorf("tally %q", texts)
	}
	app.Press("Back", "History")
	app.Settle()
	app.ExpectInHistory("1 game", "2 people · 3×3 · 3 in a row · Practice")
}

func TestTheSetUpSaysWhereXAlwaysCanWin(t *testing.T) {
	app := uitest.Start(t, config())
	app.Press("Tic-tac-toe", "4×4 · 3 in a row")
	app.Expect("the starter can always win")
	app.Press("4×4 · 4 in a row")
	if app.Shows("the starter can always win") {
		t.Error("the note stays for a drawn board")
	}
}

func TestAStaleCopyPicksUpTheNewerGame(t *testing.T) {
	c := config()
	write(t, c, "tictactoe.save.json", record("tictactoe", twoPeople, `"1"`))
	app := uitest.Start(t, c)
	app.Press("Resume")
	write(t, c, "tictactoe.save.json", record("tictactoe", `{"size":4,"line":4,"tally":{"x":2}}`, `"1","2"`))
	app.Type(fyne.Key5)
	app.Expect("4×4", "X to move", "2")
}

func TestJourneyIsTriedAgainAtThePaceNowChosen(t *testing.T) {
	app := uitest.Start(t, config())
	app.Window.Play("journey")
	app.Type(fyne.KeyDown)
	app.Settle()
	app.Press("Levels", "Slow", "Back", "Try again")
	if game := saved(t, app, "journey"); !strings.Contains(game, `"slow":true`) {
		t.Errorf("the game is %s", game)
	}
}

func TestAnUnfinishedSharedRunIsPlayedOn(t *testing.T) {
	app := uitest.Start(t, config())
	app.Window.Play("snake")
	app.Type(fyne.KeyUp)
	app.Clock.Advance(time.Second)
	app.Type(fyne.KeyP)
	shared := saved(t, app, "snake")

	app = uitest.Start(t, config())
	app.Window.OpenRecord([]byte(shared))
	app.Press("Play on from here")
	app.Expect("Paused", "Resume")
	_, moves, _ := strings.Cut(shared, `"options"`)
	if got := read(t, app.Config, "snake.aside.json"); !strings.HasSuffix(got, moves) || !strings.Contains(got, `"practice":true`) {
		t.Errorf("the game is %s, want %s as practice", got, shared)
	}
}

func TestEveryDisplacedGameCanBeBroughtBackOrDeleted(t *testing.T) {
	app := uitest.Start(t, config())
	app.Window.Play("tictactoe")
	var games []string
	for _, key := range []fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3} {
		app.Clock.Advance(time.Minute)
		app.Type(key, fyne.KeyN)
		games = append(games, saved(t, app, "tictactoe"))
		app.Press("Start")
	}
	app.Restart()
	app.Window.Play("tictactoe")
	app.Press("Menu", bringBack, "Delete", "Delete")
	app.Tap(uitest.Find[*controls.Button](app)[1], .5, .5)
	if got := saved(t, app, "tictactoe"); got != games[1] {
		t.Errorf("brought back %s, want %s", got, games[1])
	}
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	c := config()
	app := uitest.Start(t, c)
	write(t, c, "settings.json", `{"version":1,"data":{"theme":"dark"}}`)
	app.Press("Sound")
	if got := read(t, c, "settings.json"); !strings.Contains(got, `"theme":"dark"`) || !strings.Contains(got, `"muted":true`) {
		t.Errorf("the settings are %s", got)
	}
}

func TestEveryFileEmptyMakesOneMessage(t *testing.T) {
	c := config()
	write(t, c, "settings.json", "")
	for _, game := range c.Games {
		for _, kind := range []string{"save", "setup", "best", "preferences"} {
			write(t, c, game.Name+"."+kind+".json", "")
		}
	}
	app := uitest.Start(t, c)
	app.Settle()
	app.Expect("damaged")
	app.Press("OK", "Yutnori", "Start")
	app.Settle()
	app.Expect("Your turn")
}

func TestHistoryKeepsItsPlaceAndNamesTheWinner(t *testing.T) {
	app := uitest.Start(t, config())
	app.Press("Tic-tac-toe", "Round this screen", "Start")
	for range 25 {
		app.Type(fyne.Key1, fyne.Key4, fyne.Key2, fyne.Key5, fyne.Key3, fyne.KeyReturn)
		app.Clock.Advance(time.Second)
	}
	app.Press("Back", "History")
	app.Settle()
	offset := func() float32 { return uitest.Find[*controls.Scroll](app)[0].Offset() }
	app.Type(fyne.KeyPageDown, fyne.KeyPageDown)
	if offset() == 0 {
		t.Fatal("the list stays at its top")
	}
	oldest := lastButton(app, "X wins!")
	app.Native.Canvas().Focus(oldest)
	before := offset()
	app.Tap(oldest, 0.5, 0.5)
	app.Expect("Review")
	app.Press("Back")
	if offset() != before {
		t.Errorf("the list is at %v, and was at %v", offset(), before)
	}
	app.Press("Figures")
	app.Settle()
	app.Expect("25 games")

	write(t, app.Config, "yutnori.save.json", record("yutnori", `{"rules":{"pieces":1},"realSticks":true,"sides":[{"name":"Kim"},{"name":"Kim"}]}`,
		`"do","do:w-1","mo","mo","yut","geol","mo:w-5","geol:5-23"`))
	app.Restart()
	app.Window.Play("yutnori")
	for range 2 {
		app.Type(fyne.KeyRight, fyne.KeySpace)
		app.Settle()
	}
	app.Expect("Winner: Kim")
	app.Press("Back", "History")
	app.Settle()
	app.Expect("Winner: Kim (Red)")
}
