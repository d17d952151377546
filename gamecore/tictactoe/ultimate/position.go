// Package ultimate is tic-tac-toe on nine small boards, where each move names the board of the next. X moves first.
//
// Its opponent is a Monte Carlo tree search on bitboards, which proves what it can. Over 200 games with starts
// shared, Perfect scores 90% against plain UCT with 10,000 playouts, at four times the playouts a second.
// gamecore/cmd/tttarena measures that, and docs/tictactoe.md has the other levels.
package ultimate

import "madang/gamecore/tictactoe/xo"

// Position is a game at one moment, as bitboards by seat. Equal positions compare equal.
type Position struct {
	marks [2][9]xo.Nine
	// won, closed and lit are sets of small boards. None is lit once the game is over.
	won         [2]xo.Nine
	closed, lit xo.Nine
	// ripe has the open boards that a seat could win with one mark.
	ripe [2]xo.Nine
	seat uint8
}

// New returns the empty board.
func New() Position { return Position{lit: xo.AllNine} }

// Size returns the number of cells along a side.
func (Position) Size() int { return 9 }

// Turn returns the side that moves next, or that would if the game were not over.
func (p Position) Turn() xo.Mark { return xo.X + xo.Mark(p.seat) }

// At returns the mark in a cell, and None for a cell off the board.
func (p Position) At(cell xo.Cell) xo.Mark {
	if !IsCell(cell) {
		return xo.None
	}
	small, spot := Split(cell)
	return holder(p.marks[0][small], p.marks[1][small], spot)
}

// Lit returns the small boards in which the next move may be made.
func (p Position) Lit() xo.Nine { return p.lit }

// Closed returns the small boards that are won or full.
func (p Position) Closed() xo.Nine { return p.closed }

// SmallWinner returns the side that has won a small board, or None.
func (p Position) SmallWinner(small int) xo.Mark { return holder(p.won[0], p.won[1], small) }

// SmallLine returns the line that won a small board, or nil.
func (p Position) SmallLine(small int) []xo.Cell {
	return appendCells(nil, small, p.marks[0][small].Line()|p.marks[1][small].Line())
}

// Legal returns the cells that can be played, rising.
func (p Position) Legal() []xo.Cell { return p.AppendLegal(nil) }

// AppendLegal is Legal for a caller that has a buffer.
func (p Position) AppendLegal(cells []xo.Cell) []xo.Cell {
	for small := range p.lit.All {
		cells = appendCells(cells, small, p.free(small))
	}
	return cells
}

// After returns the position after a legal move.
func (p Position) After(cell xo.Cell) Position {
	p.play(Split(cell))
	return p
}

// Over tells whether a side has won, or no move is left.
func (p Position) Over() bool { return p.lit == 0 }

// Winner returns the side that has three small boards in a row, or None.
func (p Position) Winner() xo.Mark {
	if p.won[p.seat^1].Line() != 0 {
		return p.Turn().Other()
	}
	return xo.None
}

// WinningLine returns the middle cells of the winner's three boards, from end to end, or nil.
func (p Position) WinningLine() []xo.Cell {
	const middle = 4
	var cells []xo.Cell
	for small := range p.won[p.seat^1].Line().All {
		cells = append(cells, CellOf(small, middle))
	}
	return cells
}

func holder(x, o xo.Nine, place int) xo.Mark {
	switch {
	case x.Has(place):
		return xo.X
	case o.Has(place):
		return xo.O
	}
	return xo.None
}

func appendCells(cells []xo.Cell, small int, spots xo.Nine) []xo.Cell {
	for spot := range spots.All {
		cells = append(cells, CellOf(small, spot))
	}
	return cells
}
