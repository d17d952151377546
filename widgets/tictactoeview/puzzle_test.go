package tictactoeview

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/gamecore/today"
	"madang/widgets/internal/testing/uitest"
)

func (t player) openPuzzle() {
	t.Press("Find the win")
	t.Settle()
}

func (t player) hinted() tictactoe.Cell {
	t.Press("Hint")
	t.Settle()
	return t.board().Shown().Advice[0].Cell
}

func (t player) solve() {
	t.Helper()
	for !t.board().Shown().Position.Over() {
		t.tap(int(t.hinted()) + 1)
	}
	t.Expect("You win!")
}

func TestThePuzzleIsFailedRetriedAndWonAndLeavesTheSavedGameAlone(t *testing.T) {
	g := start(t, "Round this screen")
	g.tap(5)
	g.Press("Back")
	saved, _ := g.Config.Files.Read("tictactoe.save.json")
	g.openPuzzle()
	g.Expect("Win in 2 moves")
	first, answer := g.board().Shown().Position, g.hinted()
	others := slices.DeleteFunc(first.Legal(), func(c tictactoe.Cell) bool { return c == answer })
	g.tap(int(others[0]) + 1)
	g.Expect("Not this time")
	failed := g.board().Shown().Position
	g.tap(1, 2, 3, 4)
	g.expectBoard(failed.String())

	g.Press("Try again")
	g.expectBoard(first.String())
	g.solve()
	g.Expect("1 day in a row")
	g.Press("Share", "Copy the result")
	line := fyne.CurrentApp().Clipboard().Content()
	if !strings.Contains(line, "Vanishing · Won in 2 moves · with hints · 1 day in a row") {
		t.Errorf("copied %q", line)
	}

	g.Restart()
	g.Expect("1 day in a row")
	if now, _ := g.Config.Files.Read("tictactoe.save.json"); string(now) != string(saved) {
		t.Errorf("the saved game became %s", now)
	}
	g.Press("History")
	g.Settle()
	if g.Shows("Won") {
		t.Errorf("the puzzle is in History: %q", g.Texts())
	}
}

func TestASharedPuzzleOpensAsAGameToBeat(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.openPuzzle()
	first := g.board().Shown().Position
	g.solve()
	g.Press("Share", "Share it as a game to beat", "Copy as text")
	text := fyne.CurrentApp().Clipboard().Content()

	friend := player{uitest.Start(t, uitest.Config(Game()))}
	friend.Window.OpenRecord([]byte(text))
	friend.Settle()
	friend.Press("Play on from here")
	friend.expectBoard(first.String())
	friend.Expect("Your move", "Tiger")
}

func TestThePuzzleWaitsUnderASheetAndDropsItsReplyOnARetry(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.openPuzzle()
	first, answer := g.board().Shown().Position, g.hinted()
	for _, delay := range []time.Duration{0, markTime + replyDelay/2, markTime + 2*replyDelay} {
		g.tapNow(int(answer) + 1)
		g.Clock.Advance(delay)
		g.Press("Try again")
		g.Settle()
		g.expectBoard(first.String())
		g.Clock.Advance(time.Second)
	}
	g.tapNow(int(answer) + 1)
	g.Press("Menu")
	if !g.Clock.Idle() {
		t.Error("something runs under the sheet")
	}
	g.Type(fyne.KeyEscape)
	g.Settle()
	g.Expect("Win with this move")
}

func TestAWeekOfPuzzlesKeepsAStreak(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	sizes := map[int]bool{}
	for range today.Hardest + 1 {
		g.openPuzzle()
		sizes[g.board().Shown().Position.Size()] = true
		g.Clock.Advance(24 * time.Hour) // it counts for the day on which it was opened
		g.solve()
		g.Press("Back")
	}
	g.Expect("7 days in a row")
	if !sizes[3] || !sizes[5] {
		t.Errorf("the boards were %v", sizes)
	}
}
