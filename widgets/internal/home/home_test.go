package home_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
	"madang/widgets/journeyview"
	"madang/widgets/snakeview"
	"madang/widgets/tictactoeview"
	"madang/widgets/yutnoriview"
)

func start(t *testing.T, language words.Language, first catalog.Maker) *uitest.App {
	config := uitest.Config(first, tictactoeview.Game(), snakeview.Game(), journeyview.Game())
	config.Language = language
	return uitest.Start(t, config)
}

func leaveUnfinished(app *uitest.App, game string, key fyne.KeyName) {
	app.Window.Play(game)
	app.Type(key)
	app.Settle()
	app.Restart()
}

func TestNothingScrolls(t *testing.T) {
	for _, language := range []words.Language{words.English, words.Korean} {
		app := start(t, language, yutnoriview.Game())
		leaveUnfinished(app, "yutnori", fyne.KeySpace)
		leaveUnfinished(app, "tictactoe", fyne.Key5)
		app.Expect(words.Open(language).Say("home.resume"))
		for _, size := range [][2]float32{{360, 640}, {320, 568}, {568, 320}, {915, 412}, uitest.Television} {
			app.Native.Resize(fyne.NewSize(size[0], size[1]))
			if app.Overflow() > 0 {
				t.Errorf("%s: home scrolls by %.0f at %v", language, app.Overflow(), size)
			}
		}
	}
}

func TestEachWayInLeadsToTheGame(t *testing.T) {
	var entered []screen.Way
	maker := yutnoriview.Game()
	maker.New = func(env *screen.Env) catalog.Game {
		game := yutnoriview.Game().New(env)
		game.Enter = func(way screen.Way) { entered = append(entered, way) }
		return game
	}
	app := start(t, words.English, maker)
	ways := []screen.Way{screen.AgainstComputer, screen.RoundThisScreen, screen.EveryonesPhones}
	for _, way := range ways {
		app.Enter(way)
	}
	if !slices.Equal(entered, ways) {
		t.Errorf("entered by %v", entered)
	}
}

func TestAnUnfinishedGameResumesAndANewOneIsWithinReach(t *testing.T) {
	app := start(t, words.English, yutnoriview.Game())
	leaveUnfinished(app, "tictactoe", fyne.Key5)
	app.Press("New game")
	app.Expect("This replaces the game in progress")
	app.Press("Close", "Resume")
	app.Expect("Your move")
}

func TestJoinKeepsATypedSlipToBeMended(t *testing.T) {
	app := start(t, words.English, yutnoriview.Game())
	app.Press("Join")
	uitest.Find[*controls.Entry](app)[0].SetText("dear diary")
	app.Press("Open")
	app.Expect("not a Madang game, nor a room’s link")
	app.Press("OK")
	if typed := uitest.Find[*controls.Entry](app)[0].Text; typed != "dear diary" {
		t.Errorf("the field holds %q", typed)
	}
}
