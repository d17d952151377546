package journeyview

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/journey"
	"madang/gamecore/store"
	"madang/gamecore/today"
	"madang/widgets/internal/testing/uitest"
)

func TestTheBestRunGoesBesideThePlayer(t *testing.T) {
	a, trail := start(t), journey.Trail(storedWin(t, firstStage))
	if a.board().best.Visible() {
		t.Error("there is a faint rabbit before any clear")
	}
	a.win(firstStage)
	for _, from := range []string{"its own file", "History, as for a win of 1.1.0"} {
		a.Restart()
		a.Press(title, "1", "Start")
		a.Settle()
		a.Expect("your best 10.2 s")
		if b := a.board(); !b.best.Visible() || !slices.Equal(b.best.trail, trail) {
			t.Errorf("from %s, the faint rabbit walks %v", from, b.best.trail)
		}
		if err := a.Config.Files.Remove("journey.runs.json"); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASharedClearCanBeRaced(t *testing.T) {
	theirs := storedWin(t, firstStage)
	text, err := theirs.Text()
	if err != nil {
		t.Fatal(err)
	}
	a := app{uitest.Start(t, uitest.Config(Game()))}
	a.Window.OpenRecord([]byte(text))
	a.ExpectFit("journey-shared")
	a.Press("Race this run")
	a.Expect("your friend 10.2 s")
	if b := a.board(); !b.rival.Visible() || b.best.Visible() {
		t.Errorf("the friend is shown: %v, and taken for the player's best: %v", b.rival.Visible(), b.best.Visible())
	}
	a.win(firstStage)
	a.Expect("level with your friend")
	a.Press("Next level")
	if a.board().rival.Visible() {
		t.Error("the friend has come along to another level")
	}
}

func (a app) clearMaze(day today.Day, d journey.Difficulty) {
	maze, err := atlas().Maze(day, d)
	if err != nil {
		a.Fatal(err)
	}
	win, _ := atlas().WinOf(maze)
	a.play(win)
	a.Settle()
}

func TestTodaysMazeOpensOnItsFieldAndIsDoneByClearingIt(t *testing.T) {
	a := app{uitest.Start(t, uitest.Config(Game()))}
	log := today.Log{Store: store.New(a.Config.Files, func(store.Problem) {})}
	now := func() time.Time { return a.Clock.Now().Local() }
	first := today.Day{Number: today.Of(now()).Number}
	a.Press("Maze")
	a.Expect("Maze", "Move to start · Easy")
	a.ExpectFit("journey-maze")
	a.Type(fyne.KeyDown, fyne.KeyP)
	a.Press("Resume")
	a.Settle()
	if log.IsDone(name, now()) {
		t.Error("a loss has done it")
	}
	a.Press("Try again")
	a.clearMaze(first, journey.Easy)
	a.Expect("A new best!", "Now try it on Normal")
	a.ExpectFit("journey-maze-cleared")
	a.Press("Share")
	a.Expect("Maze · Easy · ", "Grade S · 1 day in a row")
	a.Press("Close", "Normal")
	a.clearMaze(first, journey.Normal)
	a.Expect("A new maze comes tomorrow")
	a.Press("Back")
	a.Expect("0 of 24 stars lit")
	a.Press("History")
	a.ExpectInHistory("Maze · Easy", "Maze · Normal")
}

func TestAMazeThatWasLeftGoesOn(t *testing.T) {
	a := app{uitest.Start(t, uitest.Config(Game()))}
	a.Press("Maze")
	a.Type(fyne.KeyDown)
	a.Clock.Advance(3 * step)
	a.Press("Back")
	a.Restart()
	a.Press("Maze")
	a.Expect("Paused", "0.6 s")
}
