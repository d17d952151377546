// Package classic is tic-tac-toe as everyone knows it, on five boards, with an exact solver. X moves first.
package classic

import (
	"slices"

	"madang/gamecore/tictactoe/xo"
)

// Board is a position that play can reach. Equal boards compare equal.
type Board struct {
	variant Variant
	x, o    cellSet
}

// New returns an empty board, or says why there is none such.
func New(v Variant) (Board, error) { return Board{variant: v}, v.check() }

// Size returns the number of cells along a side.
func (b Board) Size() int { return b.variant.Size }

// At returns the mark in a cell, and None for a cell off the board.
func (b Board) At(cell xo.Cell) xo.Mark {
	switch {
	case b.x.has(cell):
		return xo.X
	case b.o.has(cell):
		return xo.O
	}
	return xo.None
}

// Turn returns the side that moves next, or that would if the game were not over.
func (b Board) Turn() xo.Mark {
	if b.x.count() > b.o.count() {
		return xo.O
	}
	return xo.X
}

// Legal returns the cells that can be played, rising.
func (b Board) Legal() []xo.Cell {
	if b.Over() {
		return nil
	}
	return slices.Collect(b.free().all)
}

// After returns the board after a legal move.
func (b Board) After(cell xo.Cell) Board {
	if b.Turn() == xo.X {
		b.x |= setOf(cell)
	} else {
		b.o |= setOf(cell)
	}
	return b
}

// Over tells whether a side has won or the board is full.
func (b Board) Over() bool { return b.free() == 0 || b.Winner() != xo.None }

// Winner returns the side that has a line, or None.
func (b Board) Winner() xo.Mark {
	switch {
	case slices.ContainsFunc(b.lines(), b.x.holds):
		return xo.X
	case slices.ContainsFunc(b.lines(), b.o.holds):
		return xo.O
	}
	return xo.None
}

// WinningLine returns the winner's line from end to end, or nil. It may be
// longer than a win needs. Of two that cross, it returns one.
func (b Board) WinningLine() []xo.Cell {
	var run cellSet
	for _, line := range b.lines() {
		// Lines with two cells in common lie along one another.
		if (b.x.holds(line) || b.o.holds(line)) && (run == 0 || (run&line).count() > 1) {
			run |= line
		}
	}
	return slices.Collect(run.all)
}

func (b Board) lines() []cellSet { return linesOf[b.variant] }

func (b Board) free() cellSet { return (1<<(b.Size()*b.Size()) - 1) &^ (b.x | b.o) }

// sides returns the marks of the side to move, and of the other.
func (b Board) sides() (mover, other cellSet) {
	if b.Turn() == xo.X {
		return b.x, b.o
	}
	return b.o, b.x
}
