// Package vanishing is tic-tac-toe in which a side's fourth mark takes away its oldest. It is solved,
// backwards from the wins, so Perfect and the advice are exact. X moves first, and wins by opening on an edge.
//
// In gamecore/cmd/tttarena, with starts shared, Perfect scores 99% against Medium, and Medium 95% against Easy.
package vanishing

import (
	"slices"

	"madang/gamecore/tictactoe/xo"
)

// drawnAt is how often a position must come up to end the game.
const drawnAt = 3

// position is the marks of the side to move, and of the other.
type position struct {
	mover, other queue
	turn         xo.Mark
}

func (p position) free() xo.Nine { return xo.AllNine &^ (p.mover.cells() | p.other.cells()) }

func (p position) after(cell int) position {
	return position{p.other, p.mover.with(cell), p.turn.Other()}
}

// Game is a position, and those before it. Equal games compare equal.
type Game struct {
	now position
	// past has each earlier position's index as three bytes. Unlike a slice, a string keeps Game a plain value.
	past string
}

// New returns the empty board.
func New() Game { return Game{now: position{turn: xo.X}} }

// Size returns the number of cells along a side.
func (Game) Size() int { return 3 }

// Turn returns the side that moves next, or that would if the game were not over.
func (g Game) Turn() xo.Mark { return g.now.turn }

// At returns the mark in a cell, and None for a cell off the board.
func (g Game) At(cell xo.Cell) xo.Mark {
	switch {
	case g.now.mover.cells().Has(int(cell)):
		return g.Turn()
	case g.now.other.cells().Has(int(cell)):
		return g.Turn().Other()
	}
	return xo.None
}

// Legal returns the cells that can be played, rising.
func (g Game) Legal() []xo.Cell {
	if g.Over() {
		return nil
	}
	return cellsOf(g.now.free())
}

// After returns the game after a legal move.
func (g Game) After(cell xo.Cell) Game {
	index := g.now.index()
	return Game{g.now.after(int(cell)), g.past + string([]byte{byte(index >> 16), byte(index >> 8), byte(index)})}
}

// Over tells whether a side has won, or a position has come up a third time.
func (g Game) Over() bool { return g.Winner() != xo.None || g.Repeats() >= drawnAt }

// Winner returns the side that has a line, or None.
func (g Game) Winner() xo.Mark {
	if g.now.other.hasLine() {
		return g.Turn().Other()
	}
	return xo.None
}

// WinningLine returns the winner's line from end to end, or nil.
func (g Game) WinningLine() []xo.Cell { return cellsOf(g.now.other.cells().Line()) }

// Fading returns the mark that a side's next move will take away, if it has three and the game goes on.
func (g Game) Fading(side xo.Mark) (xo.Cell, bool) {
	marks := g.now.mover
	if side != g.Turn() {
		marks = g.now.other
	}
	if marks.length() < mostMarks || g.Over() {
		return 0, false
	}
	return xo.Cell(marks.oldest()), true
}

// Repeats returns how often the present position has come up, with the same ages and side to move.
func (g Game) Repeats() int {
	count, now := 0, g.now.index()
	for index := range g.seen {
		if index == now {
			count++
		}
	}
	return count
}

// seen yields the index of each position of the game, the present one too.
func (g Game) seen(yield func(int) bool) {
	for past := g.past; past != ""; past = past[3:] {
		if !yield(int(past[0])<<16 | int(past[1])<<8 | int(past[2])) {
			return
		}
	}
	yield(g.now.index())
}

// seenTwice returns the positions that would end the game if they came up again.
func (g Game) seenTwice() []int {
	var twice []int
	all := slices.Sorted(g.seen)
	for i, index := range all[1:] {
		if index == all[i] {
			twice = append(twice, index)
		}
	}
	return twice
}

func cellsOf(set xo.Nine) []xo.Cell {
	var cells []xo.Cell
	for cell := range set.All {
		cells = append(cells, xo.Cell(cell))
	}
	return cells
}
