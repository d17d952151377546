package tictactoeview

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/tictactoeview/internal/art"
	"madang/widgets/tictactoeview/internal/board"
)

// cell returns one of Ultimate's, written as in a record.
func cell(move int) tictactoe.Cell { return tictactoe.UltimateCell(move/10-1, move%10-1) }

func (t player) middleOf(move int) fyne.Position {
	at := art.Nested.Cell(t.board().Shown().Position.Place(cell(move))).Centre()
	return t.Point(t.board(), at.X, at.Y)
}

// press puts a finger on a cell of Ultimate, long after the last one.
func (t player) press(move int) *uitest.Finger {
	t.Clock.Advance(time.Second)
	return t.Touch(t.middleOf(move))
}

func (t player) slide(finger *uitest.Finger, from, to int) {
	finger.Slide(t.middleOf(to).Subtract(t.middleOf(from)).Components())
}

// typeMoves plays Ultimate by its digits.
func (t player) typeMoves(moves ...int) {
	for _, move := range moves {
		if len(t.board().Shown().Lit()) > 1 {
			t.Type(fyne.KeyName(rune('0' + move/10)))
		}
		t.Type(fyne.KeyName(rune('0' + move%10)))
		t.Settle()
	}
}

func (t player) expectLatest(want tictactoe.Cell) {
	t.Helper()
	if got := t.board().Shown().Latest; got != want {
		t.Fatalf("the latest move is %v, want %v", got, want)
	}
}

func TestVanishingTeachesItsRulesOnceAndTakesTheOldestMark(t *testing.T) {
	app := uitest.Start(t, uitest.Config(Game()))
	app.Press("Tic-tac-toe", "Vanishing")
	app.Expect("The starter can always win")
	app.Press("Round this screen", "Start")
	g := player{app}
	g.Expect("Only your last three marks stay")
	g.tap(2, 3, 4, 5, 9, 6)
	g.Expect("goes next", "Your faint mark goes")
	g.tap(2) // the faint mark's own cell is not free
	g.expectLatest(5)
	g.tap(7)
	if shown := g.board().Shown(); shown.Position.At(1) != tictactoe.None || shown.Gone != 1 {
		t.Errorf("the oldest mark is still there in %v", shown.Position)
	}
	g.Restart()
	g.Window.Play("tictactoe")
	if g.Shows("Your faint mark goes") || !g.Shows("goes next") {
		t.Errorf("a second time, the game says %q", g.Texts())
	}
}

func TestVanishingsHintCountsTheMovesToAWin(t *testing.T) {
	g := start(t, "Vanishing")
	g.Press("Hint")
	g.Settle()
	g.Expect("Wins in 7", "Draws", "An outlined cell wins in 7")
}

func TestInUltimateAPressAimsASlideChangesAndLiftingPlays(t *testing.T) {
	g := start(t, "Ultimate", "Round this screen")
	g.press(55).Lift()
	g.expectLatest(board.NoCell)
	if lit := g.board().Shown().Lit(); !slices.Equal(lit, []int{4}) {
		t.Fatalf("the first tap lit %v", lit)
	}
	finger := g.press(55)
	g.slide(finger, 55, 53)
	g.Expect("dashed board")
	g.expectLatest(board.NoCell)
	finger.Lift()
	g.expectLatest(cell(53))

	g.press(77).Lift() // not the lit board
	finger = g.press(35)
	g.slide(finger, 35, 77) // a change of mind
	finger.Lift()
	g.expectLatest(cell(53))

	g.press(35).Lift()
	g.press(53).Lift() // taken, so the nearest free cell
	if got := g.board().Shown().Latest; got != cell(52) && got != cell(56) {
		t.Errorf("a press on a taken cell played %v", got)
	}
}

func TestAPickedBoardCanBeChangedOrGivenBack(t *testing.T) {
	g := start(t, "Ultimate")
	g.Expect("Pick a lit board")
	g.press(15).Lift()
	g.press(95).Lift()
	g.Expect("Play in the lit board")
	if lit := g.board().Shown().Lit(); !slices.Equal(lit, []int{8}) {
		t.Errorf("lit %v", lit)
	}
	g.Type(fyne.KeyEscape)
	g.Expect("Pick a lit board")
}

func TestAFingerThatIsDownThroughAnUndoPlaysNothing(t *testing.T) {
	g := start(t, "Ultimate", "Round this screen")
	g.typeMoves(53, 35)
	finger := g.press(51)
	g.Type(fyne.KeyU)
	finger.Slide(2, 2).Lift()
	g.expectLatest(cell(53))
}

func TestUltimatesCursorStaysInTheLitBoard(t *testing.T) {
	g := start(t, "Ultimate", "Round this screen")
	g.typeMoves(53)
	g.Type(fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	g.expectLatest(cell(37))
}

func TestWinningASmallBoardIsHeardAndExplained(t *testing.T) {
	g := start(t, "Ultimate", "Round this screen")
	g.typeMoves(15, 51, 14, 41, 16, 61)
	g.Expect("You were sent to a closed board")
	if !slices.Contains(g.Sounds, sound.Stack) {
		t.Errorf("heard %v", g.Sounds)
	}
}

func TestFacesFollowTheGame(t *testing.T) {
	for _, c := range []struct {
		options tictactoe.Options
		moves   []tictactoe.Cell
		want    [2]cast.Mood
	}{
		{classic, []tictactoe.Cell{0}, [2]cast.Mood{cast.Calm, cast.Thinking}},
		{classic, []tictactoe.Cell{0, 3, 1, 4, 8, 5}, [2]cast.Mood{cast.Sulking, cast.Glad}},
		{
			ultimate, []tictactoe.Cell{cell(15), cell(51), cell(14), cell(41), cell(16)},
			[2]cast.Mood{cast.Glad, cast.Sulking},
		},
	} {
		position, _ := c.options.Start(0)
		s := standing{Move: board.At(position), options: c.options.Duel()}
		for _, move := range c.moves {
			after, _ := s.Position.Apply(move)
			s.Move = board.After(s.Position, move, after)
		}
		if got := [2]cast.Mood{s.moodOf(tictactoe.X), s.moodOf(tictactoe.O)}; got != c.want {
			t.Errorf("after %v the moods are %v, want %v", c.moves, got, c.want)
		}
	}
}

func TestEveryKindIsPlayedOutAndFiledAndReviewed(t *testing.T) {
	for _, kind := range []string{"Vanishing", "Ultimate"} {
		if kind == "Ultimate" && testing.Short() {
			continue // its review searches before every move
		}
		g := start(t, kind, "Magpie")
		for position := g.board().Shown().Position; !position.Over(); position = g.board().Shown().Position {
			if first := position.Legal()[0]; kind == "Ultimate" {
				g.typeMoves(int(first) + 1)
			} else {
				g.tap(int(first) + 1)
			}
		}
		g.Expect("Winner: Magpie", "O · 1 win")
		g.Press("Back", "History")
		g.Settle()
		g.Expect("Magpie · " + kind)
		g.Press("Lost", "Review")
		g.Settle()
		g.Press("Next key moment")
		g.Expect(" plays · ")
	}
}

// The app's own monkey seldom stays long in one kind, or in the puzzle.
func TestAClumsyHandBreaksNoKind(t *testing.T) {
	keys := []fyne.KeyName{
		fyne.KeyUp, fyne.KeyLeft, fyne.KeyDown, fyne.KeyReturn, fyne.KeySpace, fyne.KeyU, fyne.Key1, fyne.Key5, fyne.Key9,
	}
	for _, way := range [][]string{
		{"Tic-tac-toe", "Vanishing", "Start"}, {"Tic-tac-toe", "Ultimate", "Start"}, {"Find the win"},
	} {
		g, random := player{uitest.Start(t, uitest.Config(Game()))}, rand.New(rand.NewPCG(1, 2))
		g.Clock.Frame = 50 * time.Millisecond
		g.Press(way...)
		g.Settle()
		seen := map[tictactoe.Board]bool{}
		for range 400 {
			if len(uitest.Find[*board.Board](g.App)) == 0 { // a sheet has opened
				g.Type(fyne.KeyEscape)
			}
			seen[g.board().Shown().Position] = true
			switch at := g.Point(g.board(), random.Float32(), random.Float32()); random.IntN(4) {
			case 0:
				g.Touch(at).Lift()
			case 1:
				first := g.Touch(at).Slide(random.Float32()*80-40, random.Float32()*80-40)
				g.Touch(at.AddXY(0, 1)).Lift()
				first.Lift()
			case 2:
				g.Type(keys[random.IntN(len(keys))])
			default:
				g.Clock.Advance(time.Duration(random.IntN(3000)) * time.Millisecond)
			}
		}
		g.Type(fyne.KeyEscape, fyne.KeyEscape, fyne.KeyEscape)
		if !g.Shows("What shall we play") || !g.Clock.Idle() || len(seen) < 5 {
			t.Errorf("%q: after %d positions, not at rest at home: %q", way, len(seen), g.Texts())
		}
	}
}
