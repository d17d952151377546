//go:build e2e && linux

package e2e

import (
	"slices"
	"testing"

	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
	"madang/widgets/internal/testing/xvfb"
)

var (
	savedTicTacToe = saved[tictactoe.Options, tictactoe.Board, tictactoe.Cell]
	savedYutnori   = saved[yutnori.Options, yutnori.State, yutnori.Move]
)

func TestTicTacToe(t *testing.T) {
	onEachDevice(t, func(s *seat) {
		s.open()
		s.press("Tic-tac-toe", "Tiger", "Start")
		for game := savedTicTacToe(s); !game.State().Over(); game = savedTicTacToe(s) {
			cell := 0
			for game.State().At(tictactoe.Cell(cell)) != tictactoe.None {
				cell++
			}
			s.sees("Your move")
			s.click(s.onBoard((float32(cell%3)+0.5)/3, (float32(cell/3)+0.5)/3))
			s.await("the computer's answer", func() bool { return len(savedTicTacToe(s).Moves()) == len(game.Moves())+2 })
		}
		s.await("the game in the history", func() bool { return len(s.history("tictactoe")) == 1 })
		if winner := savedTicTacToe(s).State().Winner(); winner != tictactoe.O {
			s.Errorf("%v won against Perfect", winner)
		}
		s.pressUntil("Play again", func() bool { return savedTicTacToe(s).Options().Tally.O == 1 })
	})
}

func TestUltimateIsPlayedByPressSlideAndLift(t *testing.T) {
	onEachDevice(t, func(s *seat) {
		s.open()
		s.press("Tic-tac-toe", "Ultimate", "Start")
		s.sees("Pick a lit board")
		s.click(s.onBoard(0.4, 0.6))
		s.sees("Play in the lit board")
		from, to := s.onBoard(0.5, 0.5), s.onBoard(0.6, 0.4)
		s.do("sleep 0.6 mousemove %d %d mousedown 1", from.X, from.Y) // too late for a double tap
		s.sees("The next move is then in the dashed board")
		s.do("mousemove %d %d sleep 0.1 mousemove %d %d sleep 0.1 mouseup 1", to.X, from.Y, to.X, to.Y)
		s.await("the computer's answer", func() bool { return len(savedTicTacToe(s).Moves()) == 2 })
		if played := savedTicTacToe(s).Moves()[0]; played != tictactoe.UltimateCell(4, 2) {
			s.Errorf("the finger played %v", played)
		}
	})
}

func TestYutnori(t *testing.T) {
	onEachDevice(t, func(s *seat) {
		s.write("yutnori.preferences.json", `{"version":1,"data":{"speed":"fast"}}`)
		s.write("yutnori.setup.json", `{"version":1,"data":{"options":{"rules":{"pieces":2},"sides":[{},{"computer":"skilled"}]}}}`)
		s.open()
		s.press("Against the computer", "Start")
		for game := savedYutnori(s); !game.State().Over(); game = savedYutnori(s) {
			s.await("the next move", func() bool {
				s.pressBigButton()
				return len(savedYutnori(s).Moves()) > len(game.Moves())
			})
		}
		s.await("the game in the history", func() bool { return len(s.history("yutnori")) == 1 })
		if pieces := savedYutnori(s).State().Rules.Pieces; pieces != 2 {
			s.Errorf("%d pieces a side", pieces)
		}
	})
}

// pressBigButton throws or moves, if the screen offers to.
func (s *seat) pressBigButton() {
	for _, part := range s.outline() {
		if slices.Contains([]string{"Throw", "Choose for me", "Make this move"}, part.Name) && xvfb.Named(part.Name)(part) {
			s.click(s.program.Pixel(part.Area, 0.5, 0.5))
		}
	}
}

func TestAPieceIsMovedByTappingWhereItGoes(t *testing.T) {
	onEachDevice(t, func(s *seat) {
		s.write("yutnori.save.json", `{"format":"madang-record","version":1,"game":"yutnori",`+
			`"options":{"rules":{"pieces":2},"sides":[{},{}]},"seed":"1","moves":["mo","geol"]}`)
		s.open("yutnori")
		s.await("the move", func() bool {
			s.click(s.onBoard(0.9, 0.1)) // the first corner
			return s.soon(func() bool { return len(savedYutnori(s).Moves()) > 2 })
		})
		if move := savedYutnori(s).Moves()[2].String(); move != "mo:w-5" {
			s.Errorf("the move is %s", move)
		}
	})
}
