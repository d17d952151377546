package classic

import (
	"context"

	"madang/gamecore/internal/yield"
	"madang/gamecore/tictactoe/xo"
)

// farthestCount is the most moves that are counted to a win. The solver proves longer ones, and does not count them.
const farthestCount = 4

// Advise proves the outcome of every move of an unfinished game.
func (b Board) Advise(ctx context.Context) (xo.Advice, error) {
	outcomes, err := newSolver(ctx, b).outcomes(b)
	if err != nil {
		return nil, err
	}
	var verdicts []xo.Verdict
	for cell := range b.free().all {
		if err := yield.Poll(ctx); err != nil {
			return nil, err
		}
		in := 0
		switch outcomes[cell] {
		case xo.Win:
			in = b.winsBy(cell, farthestCount)
		case xo.Loss:
			in = b.After(cell).WinsIn(farthestCount)
		}
		verdicts = append(verdicts, xo.Proved(cell, outcomes[cell], in))
	}
	return xo.Ranked(verdicts), nil
}

// WinsIn returns the fewest moves in which the side to move can force a win, or 0 if that is more than most.
func (b Board) WinsIn(most int) int {
	mover, other := b.sides()
	for moves := 1; moves <= most; moves++ {
		if winsWithin(b.lines(), mover, other, moves) {
			return moves
		}
	}
	return 0
}

// OnlyWinWithin returns the move that wins in at most so many, unless none does or several do.
func (b Board) OnlyWinWithin(moves int) (only xo.Cell, isOnly bool) {
	for cell := range b.free().all {
		if b.winsBy(cell, moves) == 0 {
			continue
		}
		if isOnly {
			return 0, false
		}
		only, isOnly = cell, true
	}
	return only, isOnly
}

// HasThreat tells whether the side that has just moved lacks only one mark of a line.
func (b Board) HasThreat() bool {
	mover, other := b.sides()
	return winningCells(b.lines(), other, mover) != 0
}

// winsBy is WinsIn with the first move given.
func (b Board) winsBy(cell xo.Cell, most int) int {
	mover, other := b.sides()
	if winningCells(b.lines(), mover, other).has(cell) {
		return 1
	}
	for moves := 1; moves < most; moves++ {
		if losesWithin(b.lines(), other, mover|setOf(cell), moves) {
			return moves + 1
		}
	}
	return 0
}

func winsWithin(lines []cellSet, mover, other cellSet, moves int) bool {
	if winningCells(lines, mover, other) != 0 {
		return true
	}
	if moves == 1 {
		return false
	}
	for cell := range worthPlaying(lines, mover, other).all {
		if losesWithin(lines, other, mover|setOf(cell), moves-1) {
			return true
		}
	}
	return false
}

// losesWithin tells whether the other side wins in so many moves, whatever the mover does.
func losesWithin(lines []cellSet, mover, other cellSet, moves int) bool {
	if winningCells(lines, mover, other) != 0 {
		return false
	}
	if moves == 1 {
		return winningCells(lines, other, mover).count() > 1
	}
	replies := worthPlaying(lines, mover, other)
	for cell := range replies.all {
		if !winsWithin(lines, other, mover|setOf(cell), moves) {
			return false
		}
	}
	return replies != 0
}

// worthPlaying returns the cells that block a threat, or else all that lie on a line that is still open.
func worthPlaying(lines []cellSet, mover, other cellSet) cellSet {
	if threats := winningCells(lines, other, mover); threats != 0 {
		return threats
	}
	var cells cellSet
	for _, line := range lines {
		if line&mover == 0 || line&other == 0 {
			cells |= line
		}
	}
	return cells &^ (mover | other)
}
