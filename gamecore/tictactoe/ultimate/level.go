package ultimate

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"madang/gamecore/internal/yield"
	"madang/gamecore/people"
	"madang/gamecore/tictactoe/xo"
)

// The most playouts for a move. Work is never counted in time, so that a seed gives the same game.
const (
	MediumPlayouts  = 150
	PerfectPlayouts = 80_000
)

// pollEvery is how many playouts pass between looks at the context, and at the browser.
const pollEvery = 128

// Choose returns the cell that a level plays in an unfinished game. Easy plays anywhere, and the others search.
func (p Position) Choose(ctx context.Context, level people.Level, random *rand.Rand) (xo.Cell, error) {
	playouts := PerfectPlayouts
	switch level {
	case xo.Easy:
		cells := p.Legal()
		return cells[random.IntN(len(cells))], nil
	case xo.Medium:
		playouts = MediumPlayouts
	}
	cell, _, err := p.Search(ctx, playouts, random.Uint64())
	return cell, err
}

// Search returns the best cell that so many playouts find, and how many it made: it stops once more could not
// change its mind. It fails if ctx ends first.
func (p Position) Search(ctx context.Context, playouts int, seed uint64) (best xo.Cell, made int, err error) {
	if p.canWin() {
		small := (p.decisive(p.seat) & p.lit).First()
		return CellOf(small, (p.marks[p.seat][small].Completing() & p.free(small)).First()), 0, nil
	}
	t := newTree(p, playouts, seed)
	for ; made < playouts && !t.isSolved(); made++ {
		if made%pollEvery == 0 {
			if err := yield.Poll(ctx); err != nil {
				return 0, made, err
			}
			if t.lead() > playouts-made {
				break
			}
		}
		t.step(t.mostPromising(0))
	}
	chosen := slices.MaxFunc(t.replies(0), compareMoves)
	return chosen.cell(), made, nil
}

// compareMoves prefers a proved win to all else, and all else to a proved loss. Between those, visits decide.
func compareMoves(a, b node) int {
	rank := [...]int{xo.Loss: -1, xo.Win: 1, xo.Unproved: 0}
	return cmp.Or(rank[a.outcome]-rank[b.outcome], cmp.Compare(a.visits, b.visits), cmp.Compare(a.mean, b.mean))
}

// lead returns how many more visits the favourite has than any other move that may not lose.
func (t *tree) lead() int {
	var most, next uint32
	for _, move := range t.replies(0) {
		if move.outcome != xo.Loss {
			most, next = max(most, move.visits), max(next, min(most, move.visits))
		}
	}
	return int(most - next)
}
