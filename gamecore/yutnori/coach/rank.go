package coach

import (
	"cmp"
	"context"
	"slices"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// Candidate is one of a position's choices, and the position that it leads to.
type Candidate struct {
	Advice
	After yutnori.Position
}

// Rank lists a move for each position that the side in turn can reach, the best first.
// It lists none unless p's Phase is Moving, and stops with the context's error once that is done.
func Rank(ctx context.Context, p yutnori.Position) ([]Candidate, error) {
	contest := yutvalue.ContestIn(&p).Position
	var candidates []Candidate
	for _, move := range p.AppendMoves(nil) {
		after := yutvalue.After(&p, move)
		if slices.ContainsFunc(candidates, func(c Candidate) bool { return c.After == after }) {
			continue
		}
		chances, err := opponent.ValueContext(ctx, yutvalue.After(&contest, move))
		if err != nil {
			return nil, err
		}
		candidates = append(candidates, Candidate{advise(&contest, move, chances, int(p.Sides-contest.Sides)), after})
	}
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Chance, a.Chance) })
	return candidates, nil
}
