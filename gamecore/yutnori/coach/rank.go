package coach

import (
	"cmp"
	"context"
	"slices"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// Advice is a move, and its chance.
type Advice struct {
	Move yutnori.Move
	// Chance is the mover's chance of winning after Move.
	Chance float64
	// Placed counts the sides that have finished. Above zero, Chance is of the next place and not of winning.
	Placed int
	// Exact tells that Chance is solved, not estimated.
	Exact bool
}

func advise(p *yutnori.Position, move yutnori.Move, after opponent.Chances, placed int) Advice {
	return Advice{move, after.Side[p.Seat], placed, after.Exact}
}

// Candidate is one of a position's choices, and the position that it leads to.
type Candidate struct {
	Advice
	After yutnori.Position
}

// fullHand is the most throws in hand with which each choice gets a search of its own.
// With more, those would take seconds together, so the choices share one. Solved ones always do.
const fullHand = 3

// Rank lists a move for each position that the side in turn can reach, the best first.
// It lists none unless p's Phase is Moving, and stops with the context's error once that is done.
func Rank(ctx context.Context, p yutnori.Position) ([]Candidate, error) {
	contest := yutvalue.ContestIn(&p).Position
	placed := int(p.Sides - contest.Sides)
	valueOf := valuer(ctx, contest)
	var candidates []Candidate
	for _, move := range p.AppendMoves(nil) {
		after := yutvalue.After(&p, move)
		if !slices.ContainsFunc(candidates, func(c Candidate) bool { return c.After == after }) {
			candidates = append(candidates, Candidate{advise(&contest, move, valueOf(move), placed), after})
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Chance, a.Chance) })
	return candidates, nil
}

// valuer returns what gives the chances after a legal move. They mean nothing once the context has ended.
func valuer(ctx context.Context, p yutnori.Position) func(yutnori.Move) opponent.Chances {
	if len(p.Bank.Throws()) <= fullHand && !yutvalue.Exact(&p) {
		return func(move yutnori.Move) opponent.Chances { return value(ctx, yutvalue.After(&p, move)) }
	}
	surveyed := map[yutnori.Move]opponent.Chances{}
	options, exact := yutsearch.Shipped(&p).Until(ctx).Survey(&p, yutsearch.Full())
	for _, option := range options {
		surveyed[option.Move] = opponent.Chances{Side: option.Chances.Normalised(), Exact: exact}
	}
	return func(move yutnori.Move) opponent.Chances { return surveyed[move] }
}
