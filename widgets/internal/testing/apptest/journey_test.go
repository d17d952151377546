package apptest

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	gamerecord "madang/gamecore/record"
	"madang/resources/levels"
	"madang/widgets/internal/testing/steeringtest"
	"madang/widgets/internal/testing/uitest"
)

// returning starts the app on the first release's files, less some.
func returning(t *testing.T, without ...string) *uitest.App {
	c := config()
	for name, data := range samples(t) {
		if strings.Contains(name, "journey") && !slices.Contains(without, name) {
			write(t, c, name, string(data))
		}
	}
	return uitest.Start(t, c)
}

func TestJourneysOldGradesAndHistoryStayWithTheirLevels(t *testing.T) {
	app := returning(t)
	app.Press("History", "Journey")
	app.Settle()
	app.Expect("1. First light", "Lost: caught standing still")
	app.Press("Grade S · 9979")
	app.Expect("1. First light") // though its map has changed
	app.Settle()
	app.Expect("2.5 s", "Grade S · 9979")

	app = returning(t, "journey.save.json")
	write(t, app.Config, "journey.best.json", `{"version":1,"data":{"02/normal":{"score":9950,"grade":"B"},"12/hardcore":{"score":19700,"grade":"A"}}}`)
	app.Restart()
	app.Press("Journey to a star")
	app.Expect("12. The old well", "Grade B · 9950", "1 of 24 stars lit", "3/4 of your speed")
	app.Press("24", "Hardcore")
	app.Expect("24. Journey to a star", "Grade A · 19700")
}

func TestJourneysOldRunEndsByItsOwnRulesAndIsTriedAgainByTodays(t *testing.T) {
	app := returning(t)
	app.Window.Play("journey")
	app.Press("Resume")
	app.Settle()
	app.Expect("The tiger caught you")
	if game := saved(t, app, "journey"); !strings.Contains(game, `"version":1,`) || !strings.Contains(game, `"par":33}`) {
		t.Errorf("the old run became %s", game)
	}
	if bests := read(t, app.Config, "journey.best.json"); !strings.Contains(bests, `"02/normal":{"losses":1}`) {
		t.Errorf("the bests are %s", bests)
	}
	app.Press("Try again")
	if game := saved(t, app, "journey"); !strings.Contains(game, `"level":12,"id":2,`) || strings.Contains(game, "easy") || strings.Contains(game, "practice") {
		t.Errorf("the next try is %s", game)
	}
}

func TestJourneysOldSetUpStartsItsLevelAsItIsToday(t *testing.T) {
	app := returning(t, "journey.save.json")
	app.Window.Play("journey")
	app.Expect("12. The old well", "to start · Normal")
	if game := saved(t, app, "journey"); !strings.Contains(game, `"wait":8`) {
		t.Errorf("the game is %s", game)
	}
}

// These files never change.
func TestJourneysExtendedFilesOpen(t *testing.T) {
	c := config()
	for name, data := range filesIn(t, "testdata/journey") {
		write(t, c, name, string(data))
	}
	app := uitest.Start(t, c)
	app.Window.Play("journey")
	app.Expect("Paused", "2. The garden path · Easy")
	app.Press("Levels")
	app.Expect("2. The garden path", "1 of 24 stars lit", "half your speed")
	app.Press("Back", "Back", "History", "Journey")
	app.Settle()
	app.Press("Lost: ran into the tiger")
	app.Settle()
	app.Expect("You ran into it")
	app.Press("Back", "Back")
	app.Window.Play("journey")
	app.Press("Levels", "1", "Start")
	app.Expect("your best 10.2 s")
}

// tourJourneyEnd loses the first level until every way on is offered, and takes the last step of the last.
func tourJourneyEnd(t tour) {
	write(t, t.Config, "journey.best.json", `{"version":1,"data":{"01/easy":{"losses":2},"13/easy":{"score":9900,"grade":"B"},"14/easy":{"score":9950,"grade":"S"}}}`)
	t.Restart()
	t.Window.Play("journey")
	t.Type(fyne.KeyDown)
	t.Settle()
	t.ExpectFit("journey-offers")

	all, err := journey.LoadLevels(levels.Files())
	if err != nil {
		t.Fatal(err)
	}
	win, err := journey.Course(all).Win(journey.Stage{Level: len(all), Difficulty: journey.Easy})
	if err != nil {
		t.Fatal(err)
	}
	encoded, err := win.Prefix(len(win.Moves()) - 1).Encode()
	if err != nil {
		t.Fatal(err)
	}
	write(t, t.Config, "journey.save.json", regexp.MustCompile(`"par":\d+`).ReplaceAllString(string(encoded), `"par":100`))
	t.Restart()
	t.Window.Play("journey")
	t.press("realtime.resume")
	t.Type(fyne.KeyLeft)
	t.Settle()
	t.ExpectFit("journey-reward")
	t.visit("journey-ending", "journey.see-ending")
	t.press("journey.levels")
	t.ExpectFit("journey-progress")
}

// tourJourneyMaze races a friend through the day's maze.
func tourJourneyMaze(t tour) {
	t.press("journey.maze")
	t.ExpectFit("journey-maze")
	save := []byte(read(t, t.Config, "journey.save.json"))
	waiting, err := gamerecord.Decode[journey.Options, *journey.State, journey.Move](save)
	atlas, loadErr := journey.LoadAtlas(levels.Files())
	if err := errors.Join(err, loadErr); err != nil {
		t.Fatal(err)
	}
	win, _ := atlas.WinOf(waiting.Options())
	text, err := win.Text()
	if err != nil {
		t.Fatal(err)
	}
	t.Window.OpenRecord([]byte(text))
	t.ExpectFit("journey-shared")
	t.press("journey.race")
	t.ExpectFit("journey-race")
	t.Clock.Frame = time.Second / 60 // each step of the win is needed
	t.Type(fyne.KeyDown)             // the rabbit starts at the foot of a maze, so this only starts the clock
	for _, move := range win.Moves() {
		if move.Direction != grid.None {
			steeringtest.Hold(t.App, move.Direction)()
		}
		t.Clock.Advance(win.State().StepDuration())
	}
	t.Settle()
	t.ExpectFit("journey-maze-cleared")
	t.visit("journey-maze-share", "today.share")
}
