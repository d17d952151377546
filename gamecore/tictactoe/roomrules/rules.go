// Package roomrules is tic-tac-toe in a room: what its seats are, and what to draw.
package roomrules

import (
	"errors"
	"strconv"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/tictactoe"
	"madang/gamecore/tictactoe/flow"
)

// New returns tic-tac-toe's part of a room.
func New() room.Rules[tictactoe.Options, tictactoe.Board, tictactoe.Cell] { return rules{} }

type rules struct{ flow.Flow }

func (rules) SideSize() int                                 { return 1 }
func (rules) Member(tictactoe.Options, tictactoe.Board) int { return 0 }
func (rules) Beat() time.Duration                           { return 600 * time.Millisecond }

func seatOf(mark tictactoe.Mark) int  { return int(mark - tictactoe.X) }
func name(cell tictactoe.Cell) string { return strconv.Itoa(int(cell) + 1) }

func (rules) Sides(options tictactoe.Options) []room.Side {
	sides := make([]room.Side, 2)
	if options.Computer != tictactoe.Person {
		sides[seatOf(options.ComputerMark)].Computer = string(options.Computer)
	}
	return sides
}

func (rules) WithComputer(options tictactoe.Options, seat int, computer bool) (tictactoe.Options, error) {
	switch {
	case !computer:
		options.Computer, options.ComputerMark = tictactoe.Person, tictactoe.None
	case options.Computer != tictactoe.Person:
		return options, errors.New("the computer has the other side already")
	default:
		options.Computer, options.ComputerMark = tictactoe.Medium, tictactoe.X+tictactoe.Mark(seat)
	}
	return options, nil
}

// WithTeams changes nothing: the options name nobody.
func (rules) WithTeams(options tictactoe.Options, _ []room.Seat) tictactoe.Options { return options }

func (rules) Choices(board tictactoe.Board) []tictactoe.Cell {
	return cellsOf(board, tictactoe.None)
}

func cellsOf(board tictactoe.Board, mark tictactoe.Mark) []tictactoe.Cell {
	var cells []tictactoe.Cell
	for cell := range tictactoe.Cell(board.Size() * board.Size()) {
		if board.At(cell) == mark {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (rules) Describe(_ tictactoe.Options, _ tictactoe.Board, cell tictactoe.Cell) room.Step {
	return room.Step{Kind: "move", To: name(cell)}
}

func (rules) Draw(game *tictactoe.Record) room.Picture {
	board, tally := game.State(), flow.Tally(game)
	picture := room.Picture{
		Position: board.String(), Line: names(board.WinningLine()), Score: []int{tally.X, tally.O},
		Pieces: [][]string{names(cellsOf(board, tictactoe.X)), names(cellsOf(board, tictactoe.O))},
	}
	if board.Winner() != tictactoe.None {
		winner := seatOf(board.Winner())
		picture.Winner, picture.Places = &winner, []int{winner, 1 - winner}
	}
	return picture
}

func names(cells []tictactoe.Cell) []string {
	texts := []string{}
	for _, cell := range cells {
		texts = append(texts, name(cell))
	}
	return texts
}
