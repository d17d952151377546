package apptest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	gamerecord "madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
)

const judgedFile = "judged/yutnori.json"

// fileGames adds games of yutnori to History, in which every side moves as a level does.
func fileGames(app *uitest.App, count int, level yutnori.Level, sides ...yutnori.Side) {
	for range count {
		seed := uint64(len(finishedGames(app.Config.Files, "yutnori")) + 1)
		game, err := gamerecord.New[yutnori.Options, yutnori.State, yutnori.Move](yutnori.Options{Rules: yutnori.Rules{Pieces: 4}, Sides: sides}, seed)
		random := rand.New(rand.NewPCG(seed, 0))
		for err == nil && !game.State().Over() {
			move, isThrow := yutgame.Definition.Cast(game)
			if !isThrow {
				move = opponent.Choose(level, game.State().Position, random)
			}
			err = game.Play(move)
		}
		if err != nil {
			app.Fatal(err)
		}
		ended := func() time.Time { return app.Clock.Now().Add(time.Duration(seed) * time.Hour) }
		saves.NewSlot(store.New(app.Config.Files, func(store.Problem) {}), ended, yutgame.Definition).File(game, nil)
	}
}

var alone = []yutnori.Side{{}, {Computer: yutnori.Skilled}}

func isJudged(app *uitest.App) bool {
	_, err := app.Config.Files.Read(judgedFile)
	return err == nil
}

func TestARankComesWithTheFifthGameAndGoesWithHistory(t *testing.T) {
	app := uitest.Start(t, config())
	fileGames(app, 4, yutnori.Master, alone...)
	app.Restart()
	app.Settle()
	app.Window.Play("yutnori")
	app.Settle()
	if isJudged(app) {
		t.Error("games are judged at the start, or beside a game")
	}
	app.Press("Back", "History")
	app.ExpectInHistory("1 more game needed", "Best moves: 100%")

	fileGames(app, 2, yutnori.Master, alone...)
	app.Press("Back", "History", "Figures")
	app.Settle()
	app.Expect("You", "9 dan", "Last 6 games: 100% best moves", "1 game ago: 9 dan")
	if len(uitest.Find[*chart.Graph](app)) != 1 {
		t.Error("the trend has no graph")
	}

	app.Press("Snake", "Menu", "Clear history", "Delete")
	app.Settle()
	if isJudged(app) {
		t.Error("the verdicts outlive the games")
	}
	fileGames(app, 1, yutnori.Master, alone...)
	app.Press("Yutnori")
	app.Settle()
	app.Expect("4 more games needed")
}

func TestJudgingGoesOnAfterASheetAndKeepsTheFocus(t *testing.T) {
	app := uitest.Start(t, config())
	fileGames(app, 2, yutnori.Random, yutnori.Side{Name: "Mina"}, yutnori.Side{})
	app.Press("History")
	app.Until(func() bool { return app.Shows("Best moves: …") })
	app.Press("Menu")
	app.Type(fyne.KeyEscape)
	buttons := uitest.Find[*controls.Button](app)
	focused := buttons[slices.IndexFunc(buttons, func(b *controls.Button) bool { return strings.Contains(b.Name, "Win") })]
	app.Native.Canvas().Focus(focused)
	app.Settle()
	app.Expect("Best moves: Mina ", "% · Red ")
	if app.Shows("…") || !slices.Contains(uitest.Find[*controls.Button](app), focused) {
		t.Errorf("the list was built anew, or shows %q", app.Texts())
	}
	app.Press("Figures")
	app.Settle()
	app.Expect("more games needed")
	if app.Shows("You") {
		t.Errorf("the ranks are %q", app.Texts())
	}
}

func TestAGameOfTheFirstReleaseIsJudgedAsItsReviewIs(t *testing.T) {
	c := config()
	for name, data := range samples(t) {
		write(t, c, name, string(data))
	}
	app := uitest.Start(t, c)
	app.Press("History", "Yutnori")
	app.ExpectInHistory("할머니", "Mina", "4 more games needed", "Best moves: 67%")
	app.Press("Lost", "Review")
	app.Settle()
	app.Press("Show the numbers")
	app.Expect("Best move in 16 of 24 choices")
	for name, data := range samples(t) {
		if strings.HasPrefix(name, "history/") && read(t, c, name) != string(data) {
			t.Errorf("%s has changed", name)
		}
	}
}

func tourRanks(t tour) {
	if t.hurried {
		return
	}
	fileGames(t.App, 6, yutnori.Random, yutnori.Side{Name: "외할머니와외할아버지"}, yutnori.Side{})
	fileGames(t.App, 1, yutnori.Random, yutnori.Side{Name: "Tigers", Members: people.AllNamed("Mina", "준")}, yutnori.Side{}, yutnori.Side{}, yutnori.Side{})
	t.press("history.title", "history.figures")
	t.Until(func() bool { return t.Shows(t.book.Say("rating.judging")) })
	t.ExpectFit("ranks-judging")
	t.Settle()
	t.ExpectFit("ranks")
}

func TestInARoomTheHostAndAGuestEachPlayForTheirOwnRank(t *testing.T) {
	c := config()
	write(t, c, "yutnori.save.json", record("yutnori", `{"rules":{"pieces":3},"sides":[{},{}]}`, ``))
	app := uitest.Start(t, c)
	app.Window.Play("yutnori")
	app.Press("Menu", "Play together")
	cousin := phoneAt(t, shownLink(app)).sit("사촌")
	await(app, "사촌")
	start(app)
	app.Await(func() bool {
		if view := cousin.look(); view.Turn != nil && *view.Turn == 1 {
			cousin.play(view.Actions[0])
		} else if view.Turn != nil {
			app.Type(fyne.KeyRight, fyne.KeySpace)
		}
		return len(finishedGames(c.Files, "yutnori")) == 1
	})
	if sides := finishedGames(c.Files, "yutnori")[0].Lineup.Sides; sides[0].Elsewhere || !sides[1].Elsewhere {
		t.Errorf("the sides are filed as %+v", sides)
	}
	app.Press("Back", "History", "Figures")
	await(app, "more games needed")
	if texts := app.Texts(); !slices.Contains(texts, "You") || !slices.Contains(texts, "사촌") {
		t.Errorf("History shows %q", texts)
	}
}
