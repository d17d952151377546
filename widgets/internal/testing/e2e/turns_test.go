//go:build e2e && linux

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
	"madang/widgets/internal/look"
	"madang/widgets/internal/testing/uitest"
)

var (
	savedTicTacToe = saved[tictactoe.Options, tictactoe.Board, tictactoe.Cell]
	savedYutnori   = saved[yutnori.Options, yutnori.State, yutnori.Move]
)

// boardOf goes by the name that every game gives its board.
func boardOf(app *uitest.App) fyne.CanvasObject {
	for _, w := range uitest.Find[fyne.Widget](app) {
		if strings.HasSuffix(strings.ToLower(fmt.Sprintf("%T", w)), ".board") {
			return w
		}
	}
	app.Fatal("no board on the screen")
	return nil
}

func onEachDevice(t *testing.T, play func(*seat)) {
	for name, d := range devices() {
		t.Run(name, func(t *testing.T) { play(newSeat(t, d, t.TempDir())) })
	}
}

func TestTicTacToe(t *testing.T) {
	onEachDevice(t, func(s *seat) {
		s.open()
		app := s.mirror()
		s.press(app, "Tic-tac-toe", "Tiger", "Start")
		for game := savedTicTacToe(s); !game.State().Over(); game = savedTicTacToe(s) {
			cell := 0
			for game.State().At(tictactoe.Cell(cell)) != tictactoe.None {
				cell++
			}
			s.click(s.pixel(app, boardOf(app), (float32(cell%3)+0.5)/3, (float32(cell/3)+0.5)/3))
			s.await("the computer's answer", func() bool { return len(savedTicTacToe(s).Moves()) == len(game.Moves())+2 })
		}
		if winner := savedTicTacToe(s).State().Winner(); winner != tictactoe.O || len(s.history("tictactoe")) != 1 {
			s.Errorf("%v won against Perfect; history %v", winner, s.history("tictactoe"))
		}
		app = s.mirror()
		app.Window.Play("tictactoe")
		s.pressMain(app, "Play again")
		s.await("the next game", func() bool { return savedTicTacToe(s).Options().Tally.O == 1 })
	})
}

func TestYutnori(t *testing.T) {
	onEachDevice(t, func(s *seat) {
		s.write("yutnori.preferences.json", `{"version":1,"data":{"speed":"fast"}}`)
		s.write("yutnori.setup.json", `{"version":1,"data":{"options":{"rules":{"pieces":2},"sides":[{},{"computer":"skilled"}]}}}`)
		s.open()
		s.press(s.mirror(), "Yutnori", "Start")
		for game := savedYutnori(s); !game.State().Over(); game = savedYutnori(s) {
			s.await("the next move", func() bool {
				if game.State().Seat == 0 {
					s.playYutnori(game.State().Phase)
				}
				return s.soon(func() bool { return len(savedYutnori(s).Moves()) > len(game.Moves()) })
			})
		}
		if pieces := savedYutnori(s).State().Rules.Pieces; pieces != 2 || len(s.history("yutnori")) != 1 {
			s.Errorf("%d pieces a side; history %v", pieces, s.history("yutnori"))
		}
	})
}

// playYutnori waits for the screen to offer a throw or a move, and takes it. It
// may act on a frame that is already stale, so its caller must be ready to try again.
func (s *seat) playYutnori(phase yutnori.Phase) {
	app := s.mirror()
	app.Window.Play("yutnori")
	if phase == yutnori.Throwing {
		at := s.pixel(app, app.Button("Throw"), 0.08, 0.5)
		if s.soon(func() bool { return s.shows(at, look.Colours().Action) }) {
			s.click(at)
		}
		return
	}
	for !app.Button("Hint").Disabled() { // as it is once a piece moves
		var lit *canvas.Circle
		for _, ring := range uitest.Find[*canvas.Circle](app) {
			if _, _, _, filled := ring.FillColor.RGBA(); filled > 0 {
				lit = ring
			}
		}
		var rim []image.Point
		for inset := float32(0); inset < 0.1; inset += 0.01 {
			rim = append(rim, s.pixel(app, lit, inset, 0.5), s.pixel(app, lit, 0.5, 1-inset))
		}
		s.soon(func() bool {
			return slices.ContainsFunc(rim, func(at image.Point) bool { return s.shows(at, lit.StrokeColor.(color.NRGBA)) })
		})
		s.click(s.pixel(app, lit, 0.5, 0.5))
		app.Tap(lit, 0.5, 0.5)
	}
}
