package tictactoeview

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/tictactoeview/internal/board"
)

type player struct{ *uitest.App }

// start begins a game from the home screen, pressing some buttons of the set-up sheet.
func start(t *testing.T, choices ...string) player {
	app := uitest.Start(t, uitest.Config(Game()))
	app.Press(slices.Concat([]string{"Tic-tac-toe"}, choices, []string{"Start"})...)
	return player{app}
}

func (t player) board() *board.Board { return uitest.Find[*board.Board](t.App)[0] }

// tapNow taps a cell, counted from 1.
func (t player) tapNow(cell int) {
	size := t.board().Shown().Position.Size()
	t.Tap(t.board(), (float32((cell-1)%size)+0.5)/float32(size), (float32((cell-1)/size)+0.5)/float32(size))
}

func (t player) tap(cells ...int) {
	for _, cell := range cells {
		t.tapNow(cell)
		t.Settle()
	}
}

func (t player) expectBoard(want string) {
	t.Helper()
	if got := t.board().Shown().Position.String(); got != want {
		t.Fatalf("board %s, want %s", got, want)
	}
}

func TestTheNinthMoveWinsAndEndsTheGame(t *testing.T) {
	g := start(t, "Round this screen")
	g.tap(1, 2, 3, 4, 5, 6, 8, 7, 9)
	g.Expect("X wins!", "Play again")
	if !slices.Contains(g.Sounds, sound.Revel) {
		t.Errorf("no fanfare in %v", g.Sounds)
	}
}

func TestATapAfterTheEndChangesNothing(t *testing.T) {
	g := start(t, "Round this screen")
	g.tap(1, 4, 2, 5, 3, 9)
	g.expectBoard("xxx/oo./...")
}

func TestARematchChangesWhoStartsAndTheTallyRuns(t *testing.T) {
	g := start(t, "Magpie")
	g.tap(1, 9) // Magpie takes the centre and then a corner; the other corner forks
	fork := []int{3, 2, 6}
	if g.board().Shown().Position.At(2) == tictactoe.O {
		fork = []int{7, 4, 8}
	}
	g.tap(fork...)
	g.Expect("You win!")
	g.Press("Play again")
	g.Settle()
	g.expectBoard(".../.o./...")
	g.Restart()
	g.Window.Play("tictactoe")
	g.Expect("Magpie", "X · 1 win", "O · 0 wins", "Your move")
}

func TestTwoQuickTapsMakeOneMark(t *testing.T) {
	for _, opponent := range []string{"Magpie", "Round this screen"} {
		g := start(t, opponent)
		g.tapNow(1)
		g.Clock.Advance(60 * time.Millisecond)
		g.tapNow(2)
		g.expectBoard("x../.../...")
	}
}

func TestTheComputersAnswerIsDropped(t *testing.T) {
	for name, interrupt := range map[string]func(player){
		"undo":     func(g player) { g.Press("Undo") },
		"new game": func(g player) { g.Press("New game", "Start") },
	} {
		for _, delay := range []time.Duration{0, markTime + replyDelay} {
			t.Run(name, func(t *testing.T) {
				g := start(t)
				g.tapNow(1)
				g.Clock.Advance(delay)
				interrupt(g)
				g.Settle()
				g.expectBoard(".../.../...")
			})
		}
	}
}

func TestBackStopsTheComputerUntilTheGameIsResumed(t *testing.T) {
	g := start(t, "Magpie")
	g.tapNow(1)
	g.Type(mobile.KeyBack)
	if !g.Clock.Idle() {
		t.Error("something runs behind the home screen")
	}
	g.Press("Tic-tac-toe")
	g.expectBoard("x../.../...")
	g.Settle()
	g.expectBoard("x../.o./...")
}

func TestUndoAsOLeavesTheComputersOpening(t *testing.T) {
	g := start(t, "Magpie", "O, second")
	g.Settle()
	if !g.Button("Undo").Disabled() {
		t.Error("the computer's opening can be undone")
	}
	g.tap(1)
	g.Press("Undo")
	g.Settle()
	g.expectBoard(".../.x./...")
}

func TestKeys(t *testing.T) {
	g := start(t, "Round this screen")
	g.Type(fyne.Key3, fyne.Key0, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	g.expectBoard("..x/.../.o.")
	g.Type(fyne.KeyTab, fyne.Key1) // a focused button does not swallow the game's keys
	g.expectBoard("x.x/.../.o.")

	g = start(t, "4×4 · 4 in a row", "Round this screen")
	g.Type(fyne.Key1, fyne.KeyLeft, fyne.KeyLeft, fyne.KeySpace)
	g.expectBoard("..../..../.x../....")
}

func TestASlowOrUnsteadyPressIsATap(t *testing.T) {
	g := start(t, "Round this screen")
	slow := g.Touch(g.Point(g.board(), .1, .1))
	g.Clock.Advance(2 * time.Second)
	slow.Lift()
	g.Settle()
	g.Touch(g.Point(g.board(), .5, .1)).Slide(6, 0).Slide(0, 6).Lift()
	g.Settle()
	g.Touch(g.Point(g.board(), .5, .5)).Slide(0, 40).Lift()
	g.expectBoard("xo./.../...")
}

func TestHintRatesEveryFreeCell(t *testing.T) {
	g := start(t, "Round this screen")
	g.tap(1, 2, 5, 9)
	g.Press("Hint")
	g.Settle()
	if texts := strings.Join(g.Texts(), " "); !strings.Contains(texts, "Draws Wins Draws Wins Draws") {
		t.Errorf("hints in %s", texts)
	}
}

func TestReviewFindsTheMistakeAndTriesAgain(t *testing.T) {
	g := start(t, "Round this screen")
	g.tap(5, 2, 1, 9, 7, 3, 4)
	g.Press("Review")
	g.Settle()
	g.Press("Next key moment")
	g.Expect("O plays · Mistake", "turns a draw into a loss")
	g.Press("Summary")
	g.Expect("Best move in 4 of 4", "Best move in 2 of 3")
	g.Press("OK", "Try again from here")
	g.Expect("O to move")
	g.expectBoard(".../.x./...")
}

func TestAFinishedGameOpensOnItsEnding(t *testing.T) {
	g := start(t, "Round this screen")
	g.tap(1, 4, 2, 5, 3)
	g.Restart()
	g.Press("Result", "Play again", "Back", "History")
	g.Settle()
	g.Press("X wins!")
	g.expectBoard("xxx/oo./...")
	g.ExpectFit("tictactoe-ending")
	g.Press("Review")
	g.Expect("X plays")
}

func TestDrummingOnEnterLeavesTheResult(t *testing.T) {
	g := start(t, "Round this screen")
	g.tap(1, 2, 9, 3)
	for range 10 {
		g.Type(fyne.KeySpace)
		g.Clock.Advance(time.Second)
	}
	g.Expect("X wins!")
	g.Clock.Advance(2 * time.Second)
	g.Type(fyne.KeySpace)
	g.expectBoard(".../.../...")
}

func TestTwoPeoplePlayUnderTheirNamesAndTheOpponentIsKept(t *testing.T) {
	g := start(t, "Tiger", "Round this screen", "+ Person", "Mum", "Dad", "OK")
	g.Expect("Dad", "Mum to move")
	g.tap(1, 4, 2, 5, 3)
	g.Expect("Winner: Mum")
	g.Press("Menu", "New game")
	g.Expect("Who’s playing?", "Mum", "Dad")
	g.Restart()
	g.Press("History")
	g.Settle()
	g.Expect("Winner: Mum · against Dad")
	g.Press("Back", "Tic-tac-toe", "Start")
	g.Expect("You", "Tiger")
}
