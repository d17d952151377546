package tictactoe

import (
	"errors"
	"fmt"
	"slices"

	"madang/gamecore/tictactoe/classic"
	"madang/gamecore/tictactoe/ultimate"
	"madang/gamecore/tictactoe/xo"
)

var errOver = errors.New("the game is over")

// Board is a position that play can reach, in a game of any kind. Equal boards compare equal.
type Board struct {
	position position
	// oStarted swaps the marks of the position.
	oStarted bool
}

// rules makes the zero Board one with no cells.
func (b Board) rules() position {
	if b.position == nil {
		return classic.Board{}
	}
	return b.position
}

// swapped turns a mark of the position into one of the game, and back.
func (b Board) swapped(mark Mark) Mark {
	if b.oStarted {
		return mark.Other()
	}
	return mark
}

// Size returns the number of cells along a side.
func (b Board) Size() int { return b.rules().Size() }

// At returns the mark in a cell, and None for a cell off the board.
func (b Board) At(cell Cell) Mark { return b.swapped(b.rules().At(cell)) }

// Turn returns the side that moves next, or that would if the game were not over.
func (b Board) Turn() Mark { return b.swapped(b.rules().Turn()) }

// Legal returns the cells that can be played, rising.
func (b Board) Legal() []Cell { return b.rules().Legal() }

// Over tells whether the game is won or drawn.
func (b Board) Over() bool { return b.rules().Over() }

// Winner returns the side that has won, or None.
func (b Board) Winner() Mark { return b.swapped(b.rules().Winner()) }

// WinningLine returns the winner's line from end to end, or nil. In Ultimate it has the middles of three boards.
func (b Board) WinningLine() []Cell { return b.rules().WinningLine() }

// CellAt returns the cell in a row and a column, both from 0.
func (b Board) CellAt(row, column int) Cell {
	if b.Kind() == Ultimate {
		return ultimate.CellAt(row, column)
	}
	return Cell(row*b.Size() + column)
}

// Place undoes CellAt.
func (b Board) Place(cell Cell) (row, column int) {
	if b.Kind() == Ultimate {
		return ultimate.Place(cell)
	}
	size := max(1, b.Size())
	return int(cell) / size, int(cell) % size
}

// Apply returns the board after the side to move has marked a cell.
func (b Board) Apply(cell Cell) (Board, error) {
	switch {
	case b.Over():
		return b, errOver
	case slices.Contains(b.Legal(), cell):
		b.position = after(b.position, cell)
		return b, nil
	case b.At(cell) != None:
		return b, fmt.Errorf("cell %d is taken", cell+1)
	case b.Kind() != Ultimate || !ultimate.IsCell(cell):
		return b, fmt.Errorf("there is no cell %d", cell+1)
	case b.SmallClosed(SmallOf(cell)):
		return b, fmt.Errorf("board %d is closed", SmallOf(cell)+1)
	}
	return b, fmt.Errorf("the move must be in board %d", b.Lit()[0]+1)
}

// String returns the rows from the top, joined by slashes: "xo./.x./..o".
func (b Board) String() string {
	return xo.Rows(b.Size(), func(i int) Mark { return b.At(b.CellAt(i/b.Size(), i%b.Size())) })
}

// ParseBoard reads what String writes, in any letter case, as a board of Classic
// where X started and line marks in a row win. It refuses a board that no game can reach.
func ParseBoard(line int, text string) (Board, error) {
	parsed, err := classic.ParseBoard(line, text)
	return Board{position: parsed}, err
}
