package training_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/schedule"
	"madang/gamecore/store"
	"madang/gamecore/today"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/stage"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

// startLastMove makes moves, and leaves the last one on its way.
func startLastMove(t yuttest.Player, moves []yutnori.Move) {
	t.PlayMoves(moves[:len(moves)-1]...)
	t.StartMove(moves[len(moves)-1])
}

func TestTheReviewOpensOnTheMistakesWhichComeBackUntilSolved(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":2},"sides":[{},{"computer":"master"}],"realSticks":true`,
		"geol", "geol:w-3", "mo", "do", "mo:w-5", "do:5-6", "geol", "geol:w-3", "gae", "gae:6-8", "mo", "mo", "mo",
		"mo", "gae", "mo:3-8")
	for !g.Shown().State.Over() {
		if g.Shown().Awaits(yutnori.Throwing) {
			g.Press("Mo", "Mo", "Mo", "Gae")
			g.Settle()
		}
		g.Step()
	}
	g.Press("Review")
	g.Settle()
	g.Expect("What decided the game", "That helped", "mistake", "You · move 7")
	if g.Shows("Luck, points") {
		t.Error("the figures come first")
	}
	g.Press("Show the numbers")
	g.Expect("Luck, points")
	g.Press("Find the better move")
	g.ExpectPosition("w,3/w,6 1 geol move")
	if g.Shows("★") {
		t.Error("the answer is shown before the try")
	}
	g.TapAndSettle(yutnori.Waiting, 3)
	g.Expect("Not quite", "the better move catches a piece")
	g.Press("Show")
	g.Settle()
	g.PlayMoves(yutnori.Move{Throw: yutnori.Geol, From: 3, To: 6})
	g.Expect("That’s the one", "Your game’s move catches nothing; this one catches a piece.")
	g.Press("Back")
	const closeAndMoments = 1 + 3
	g.Tap(uitest.Find[*controls.Button](g.App)[closeAndMoments], .5, .5)
	g.Settle()
	g.ExpectPosition("w,3/w,6 1 geol move")
	g.Expect("This catches nothing", "★ Geol · catch", "In hand: Geol")

	g.Clock.Advance(24 * time.Hour) // for which the answer that was shown solves nothing
	g.Press("Back", "Back", "Training")
	g.Settle()
	left := func() int {
		count := 0
		for _, text := range g.Texts() {
			_, _ = fmt.Sscanf(text, "%d to put right", &count)
			if strings.HasSuffix(text, "to put right") {
				return count
			}
		}
		return 0
	}
	before := left()
	g.Press("My mistakes")
	for g.Shown().State.String() != "w,3/w,6 1 geol move" {
		g.Press("Skip")
	}
	g.StartMove(yutnori.Move{Throw: yutnori.Geol, From: 3, To: 6})
	g.Type(fyne.KeyEscape) // before the coach has marked it
	g.Settle()
	g.Restart()
	g.Press("Training")
	g.Settle()
	if before == 0 || left() != before-1 {
		t.Errorf("%d mistakes were left, and now %d", before, left())
	}
}

func TestTodaysPuzzleKeepsAStreakUnlessItWasShown(t *testing.T) {
	g := yuttest.Start(t)
	solve := func() {
		g.Press("Best move")
		daily := dailyOf(g.App)
		g.ExpectPosition(daily.Position.String())
		g.PlayMoves(daily.Solution...)
	}
	solve()
	g.Expect("Solved!", "1 day in a row", "next best")
	g.Type(fyne.KeyEscape)
	g.Clock.Advance(24 * time.Hour)
	g.Press("Best move", "Show")
	g.Settle()
	g.PlayMoves(dailyOf(g.App).Solution...)
	g.Expect("That’s the one")
	g.Type(fyne.KeyEscape)
	g.Expect("1 day in a row")
	g.Restart()
	g.Clock.Advance(24 * time.Hour)
	solve()
	g.Expect("That’s the one")
	g.Type(fyne.KeyEscape)
	g.Expect("1 day in a row")
	if g.Shows("Resume") {
		t.Error("a puzzle was saved as a game")
	}
}

func TestAPuzzleEndsWithItsThrows(t *testing.T) {
	g := yuttest.Start(t)
	g.Press("Training", "Hard", "Catch or run")
	first := g.Shown().State.Position
	answers, err := puzzle.Answers(t.Context(), first)
	if err != nil {
		t.Fatal(err)
	}
	g.PlayMoves(answers[1].Moves...)
	g.Expect("Not quite", "the better move")
	g.Tap(uitest.Find[*stage.Mat](g.App)[0], .02, .5)
	g.Type(fyne.Key1)
	g.Settle()
	if got := g.Shown().State; got.Pieces != answers[1].End.Pieces || got.Bank != answers[1].End.Bank {
		t.Errorf("play went on to %v", got)
	}
	g.Press("Try again")
	g.PlayMoves(answers[0].Moves...)
	g.Expect("Solved!", "1 of")
	g.Press("Next")
	if g.Shown().State.Position == first || g.Shows("Solved!") {
		t.Error("the solved puzzle came again")
	}
}

func TestAPositionIsSetUpRankedAndPlayedOn(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "gae", "gae:w-2")
	g.Press("Back", "Training", "Analysis board", "Back-do")
	g.Expect("Back-do needs a piece")
	g.Press("Waiting: 4")
	g.Tap(uitest.Find[*board.Plan](g.App)[0], .5, .5)
	g.Press("Geol", "OK")
	g.Settle()
	const setUp = "w,w,w,23:22/w,w,w,w 1 backdo,geol move"
	g.ExpectPosition(setUp)
	g.Expect("In hand: Back-do, Geol", "The ★ move", "Winning chance")
	g.Press("Move")
	g.Settle()
	g.Expect("The ★ move")
	g.Press("Undo", "Play on")
	g.Restart()
	g.Window.Play("yutnori")
	g.Press("Menu", "Bring back the last game")
	g.ExpectPosition(setUp)
	if s := g.Shown(); !s.Practice || !s.IsComputer(1) || s.Options.RealSticks {
		t.Errorf("the game is played on as %+v", s.Options)
	}
	g.Press("Back", "Resume")
	g.ExpectPosition("w,w,w,2/w,w,w,w 2 - throw")
}

func TestTheAnalysisBoardLeavesTheGameAloneButMarksIt(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "gae", "gae:w-2", "gae")
	g.Press("Menu", "Analysis board")
	g.Settle()
	g.Press("Move")
	g.Settle()
	g.Press("Mo", "Back")
	g.ExpectPosition("w,w,w,2/w,w,w,w 2 gae move")
	if save, _ := g.Config.Files.Read("yutnori.save.json"); !strings.Contains(string(save), `"hints"`) {
		t.Errorf("the game is not marked as helped: %s", save)
	}
}

func TestASolvedPuzzleCountsThoughItIsLeftAtOnce(t *testing.T) {
	g := yuttest.Start(t)
	g.Press("Best move")
	startLastMove(g, dailyOf(g.App).Solution)
	g.Type(fyne.KeyEscape)
	g.Expect("1 day in a row")
}

func TestAnAnswerCountsThoughTheNextIsAskedForWhileItIsShown(t *testing.T) {
	g := yuttest.Start(t)
	g.Press("Best move")
	startLastMove(g, dailyOf(g.App).Solution)
	g.Type(fyne.KeyN)
	g.Settle()
	if g.Shows("Solved!") {
		t.Error("the next puzzle has the last one's mark")
	}
	g.Type(fyne.KeyEscape)
	g.Expect("1 day in a row")
}

func TestPlayingOnAfterAPlaceKeepsTheSidesThatAreLeft(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":1,"places":true},"sides":[{"name":"Ann"},{"name":"Bo"},{"name":"Cy"}],
		"realSticks":true,"from":"20:19/3/w 1 - throw"`,
		"do", "do:20-f", "gae")
	g.Press("Menu", "Analysis board")
	g.Settle()
	g.Press("Play on")
	if sides := g.Shown().Options.Sides; len(sides) != 2 || sides[0].Name != "Bo" || sides[1].Name != "Cy" {
		t.Errorf("the sides are %+v", sides)
	}
}

func TestTheAnalysisBoardFollowsTheFamilysRules(t *testing.T) {
	g := yuttest.Start(t)
	g.Press("Training", "Analysis board", "OK", "Back")
	g.Type(fyne.KeyEscape)
	g.Window.Play("yutnori")
	g.Type(fyne.KeyN)
	g.Press("House rules", "Family", "OK", "Start", "Back", "Training", "Analysis board", "OK")
	if rules := g.Shown().State.Rules; rules != yutnori.Family() {
		t.Errorf("the board is under %v", rules)
	}
}

func TestAPuzzleThatTheAnalysisBoardRankedIsNotSolved(t *testing.T) {
	daily := puzzle.Daily(today.Day{Number: today.Of(schedule.NewManual().Now()).Number})
	g := yuttest.Resume(t, yuttest.TwoPeople+`,"from":"`+daily.Position.String()+`"`)
	g.Press("Menu", "Analysis board", "Back", "Back", "Best move")
	g.PlayMoves(daily.Solution...)
	g.Expect("That’s the one")
}

func TestHomeFollowsTheDate(t *testing.T) {
	g, timers := yuttest.Start(t), schedule.NewManual()
	g.Window.WatchDate(timers)
	stars := func() int { return len(uitest.Find[*controls.Picture](g.App)) }
	unsolved := stars()
	for _, streak := range []string{"1 day in a row", "2 days in a row"} {
		g.Press("Best move")
		g.PlayMoves(dailyOf(g.App).Solution...)
		g.Type(fyne.KeyEscape)
		solved := stars()
		g.Clock.Advance(24 * time.Hour) // asleep, so no timer runs
		timers.Advance(10 * time.Second)
		g.Expect(streak)
		if solved != unsolved+1 || stars() != unsolved {
			t.Errorf("%d pictures with the mark, and %d the next day", solved, stars())
		}
	}
	g.Clock.Advance(24 * time.Hour)
	timers.Advance(10 * time.Second)
	if g.Shows("in a row") {
		t.Error("a broken streak is still shown")
	}
}

func dailyOf(app *uitest.App) puzzle.Task {
	return puzzle.NewProgress(store.New(app.Config.Files, func(store.Problem) {})).DailyTask(app.Clock.Now())
}
