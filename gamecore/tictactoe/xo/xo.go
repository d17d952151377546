// Package xo holds the words that every kind of tic-tac-toe shares.
package xo

import "madang/gamecore/people"

// Mark is what a cell holds, and names the side that plays it.
type Mark uint8

// The marks.
const (
	None Mark = iota
	X
	O
)

// Seat returns the seat of the side that plays a mark.
func (m Mark) Seat() int { return int(m) - int(X) }

// Other returns O for X, X for O, and None for None.
func (m Mark) Other() Mark {
	if m == None {
		return None
	}
	return X + O - m
}

// Cell is a move: a cell's number, less one. Cells are numbered from 1, row by
// row, except in Ultimate, where one digit names the small board and one the spot in it.
type Cell int

// The levels.
const (
	Easy    people.Level = "easy"
	Medium  people.Level = "medium"
	Perfect people.Level = "perfect"
)
