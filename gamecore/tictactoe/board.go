// Package tictactoe holds the rules of tic-tac-toe on five boards, three
// computer levels, and an exact solver that also coaches.
package tictactoe

import (
	"errors"
	"fmt"
	"slices"
)

var errOver = errors.New("the game is over")

// Mark is what a cell holds, and names the side that plays it.
type Mark uint8

// The marks. X moves first.
const (
	None Mark = iota
	X
	O
)

// Seat returns the seat of the side that plays a mark.
func (m Mark) Seat() int { return int(m) - int(X) }

// Cell is a move: a cell's index from 0, row by row. As text it counts from 1.
type Cell int

// Board is a position that play can reach. Equal boards compare equal.
type Board struct {
	variant Variant
	x, o    cellSet
}

// Size returns the number of cells along a side.
func (b Board) Size() int { return b.variant.Size }

// At returns the mark in a cell, and None for a cell off the board.
func (b Board) At(cell Cell) Mark {
	switch {
	case b.x.has(cell):
		return X
	case b.o.has(cell):
		return O
	}
	return None
}

// Turn returns the side that moves next, or that would if the game were not over.
func (b Board) Turn() Mark {
	if b.x.count() > b.o.count() {
		return O
	}
	return X
}

// Apply returns the board after the side to move has marked a cell.
func (b Board) Apply(cell Cell) (Board, error) {
	switch {
	case b.Over():
		return b, errOver
	case b.At(cell) != None:
		return b, fmt.Errorf("cell %d is taken", cell+1)
	case !b.free().has(cell):
		return b, fmt.Errorf("there is no cell %d", cell+1)
	case b.Turn() == X:
		b.x |= setOf(cell)
	default:
		b.o |= setOf(cell)
	}
	return b, nil
}

// Over tells whether a side has won or the board is full.
func (b Board) Over() bool { return b.free() == 0 || b.Winner() != None }

// Winner returns the side that has a line, or None.
func (b Board) Winner() Mark {
	switch {
	case slices.ContainsFunc(b.lines(), b.x.holds):
		return X
	case slices.ContainsFunc(b.lines(), b.o.holds):
		return O
	}
	return None
}

// WinningLine returns the winner's line from end to end, or nil. It may be
// longer than a win needs. Of two that cross, it returns one.
func (b Board) WinningLine() []Cell {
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
	if b.Turn() == X {
		return b.x, b.o
	}
	return b.o, b.x
}
