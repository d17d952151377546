package tictactoe

import (
	"slices"

	"madang/gamecore/tictactoe/ultimate"
)

// Small boards, and the spots in each, count from 0 to 8, row by row. The other kinds have none.

// UltimateCell returns a spot of a small board.
func UltimateCell(small, spot int) Cell { return ultimate.CellOf(small, spot) }

// SmallOf returns the small board in which a cell of Ultimate lies.
func SmallOf(cell Cell) int {
	small, _ := ultimate.Split(cell)
	return small
}

func (b Board) smalls() ultimate.Position {
	smalls, _ := b.position.(ultimate.Position)
	return smalls
}

// Lit returns the small boards in which the next move may be made.
func (b Board) Lit() []int { return slices.Collect(b.smalls().Lit().All) }

// SmallWinner returns the side that has won a small board, or None.
func (b Board) SmallWinner(small int) Mark { return b.swapped(b.smalls().SmallWinner(small)) }

// SmallClosed tells whether a small board is won or full.
func (b Board) SmallClosed(small int) bool { return b.smalls().Closed().Has(small) }

// SmallLine returns the line that won a small board, or nil.
func (b Board) SmallLine(small int) []Cell { return b.smalls().SmallLine(small) }

// Sends returns the small boards that a move would light: none if it ends the game, or cannot be played.
func (b Board) Sends(cell Cell) []int {
	next, err := b.Apply(cell)
	if err != nil {
		return nil
	}
	return next.Lit()
}

// Nearest returns the legal cell of a small board that is nearest to a point, if it has any.
// The point is from 0 to 1 across the whole board.
func (b Board) Nearest(small int, x, y float32) (nearest Cell, found bool) {
	var least float32
	for _, cell := range b.smalls().Legal() {
		row, column := ultimate.Place(cell)
		across, down := float32(column)+0.5-9*x, float32(row)+0.5-9*y
		if distance := across*across + down*down; SmallOf(cell) == small && (!found || distance < least) {
			nearest, least, found = cell, distance, true
		}
	}
	return nearest, found
}
