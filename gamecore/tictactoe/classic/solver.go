package classic

import (
	"context"
	"slices"

	"madang/gamecore/internal/yield"
	"madang/gamecore/tictactoe/xo"
)

// pollEvery is how many positions pass between looks at the context.
const pollEvery = 256

// A goal is a result that the side to move wants at least. A search for one is
// alpha-beta with a null window; two of them tell the three outcomes apart.
type goal uint8

const (
	toDraw goal = iota
	toWin
)

// thwart returns the goal that the other side must reach to deny g.
func (g goal) thwart() goal { return toWin - g }

// solver searches one variant exactly. Once ctx has ended its answers mean nothing.
type solver struct {
	ctx       context.Context
	lines     []cellSet
	table     table
	searched  int
	cancelled bool
}

// newSolver returns a solver for a board and all that can follow it.
func newSolver(ctx context.Context, b Board) *solver {
	return &solver{ctx: ctx, lines: b.lines(), table: newTable(b.free().count())}
}

// firstBest returns the first of cells whose outcome none of them betters.
func (s *solver) firstBest(b Board, cells []xo.Cell) xo.Cell {
	mover, other := b.sides()
	for _, g := range []goal{toWin, toDraw} {
		if !s.reaches(mover, other, g) {
			continue
		}
		if i := slices.IndexFunc(cells, func(cell xo.Cell) bool { return s.secures(b, cell, g) }); i >= 0 {
			return cells[i]
		}
	}
	return cells[0]
}

func (s *solver) outcomes(b Board) ([]xo.Outcome, error) {
	outcomes := make([]xo.Outcome, b.Size()*b.Size())
	mover, other := b.sides()
	canWin := s.reaches(mover, other, toWin)
	for cell := range b.free().all {
		switch {
		case canWin && s.secures(b, cell, toWin):
			outcomes[cell] = xo.Win
		case s.secures(b, cell, toDraw):
			outcomes[cell] = xo.Draw
		default:
			outcomes[cell] = xo.Loss
		}
	}
	if err := s.ctx.Err(); err != nil {
		return nil, err
	}
	return outcomes, nil
}

// secures tells whether the side to move reaches a goal by playing a cell.
func (s *solver) secures(b Board, cell xo.Cell, g goal) bool {
	mover, other := b.sides()
	return winningCells(s.lines, mover, other).has(cell) || !s.reaches(other, mover|setOf(cell), g.thwart())
}

// reaches tells whether the mover can force a goal, where nobody has a line yet.
func (s *solver) reaches(mover, other cellSet, g goal) bool {
	return winningCells(s.lines, mover, other) != 0 || s.search(mover, other, g)
}

// search is reaches for a mover who cannot win at once. That stays so all the
// way down, since every threat is blocked.
func (s *solver) search(mover, other cellSet, g goal) bool {
	s.searched++
	if s.searched%pollEvery == 0 {
		err := yield.Poll(s.ctx)
		s.cancelled = err != nil
	}
	if s.cancelled {
		return true
	}
	switch threats := winningCells(s.lines, other, mover); {
	case threats.count() > 1:
		return false
	case threats != 0:
		return !s.search(other, mover|threats, g.thwart())
	}
	key := keyOf(mover, other, g)
	reached, known := s.table.find(key)
	if !known {
		reached = s.tryMoves(mover, other, g)
		s.table.store(key, reached)
	}
	return reached
}

func (s *solver) tryMoves(mover, other cellSet, g goal) bool {
	if g == toWin && canPair(s.lines, mover, other) {
		return false
	}
	var view survey
	view.scan(s.lines, mover, other, g)
	if view.isBlockable(g) {
		return g == toDraw
	}
	for cell := range view.worthTrying {
		if !s.search(other, mover|setOf(cell), g.thwart()) {
			return true
		}
	}
	return false
}
