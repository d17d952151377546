// Package coach explains yutnori: the best move, each side's winning chance as
// a game goes on, and what luck and skill had to do with the result.
package coach

import (
	"context"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// Advice is the best move of a position.
type Advice struct {
	Move yutnori.Move
	// Chance is the mover's chance of winning after Move.
	Chance float64
	// Placed counts the sides that have finished. Above zero, Chance is of the next place and not of winning.
	Placed int
	// Exact tells that Chance is solved, not estimated.
	Exact  bool
	Reason Reason
}

// Hint returns Master's move, or the zero Advice unless p's Phase is Moving.
func Hint(p yutnori.Position) Advice {
	advice, _ := HintContext(context.Background(), p) // it fails only when the context ends
	return advice
}

// HintContext is [Hint], but stops with the context's error once that is done.
func HintContext(ctx context.Context, p yutnori.Position) (Advice, error) {
	if p.Phase != yutnori.Moving {
		return Advice{}, nil
	}
	contest := yutvalue.ContestIn(&p).Position
	placed := int(p.Sides - contest.Sides)
	p = contest
	move, err := opponent.ChooseContext(ctx, yutnori.Master, p, nil)
	if err != nil {
		return Advice{}, err
	}
	after, err := opponent.ValueContext(ctx, yutvalue.After(&p, move))
	if err != nil {
		return Advice{}, err
	}
	return advise(&p, move, after, placed), nil
}

func advise(p *yutnori.Position, move yutnori.Move, after opponent.Chances, placed int) Advice {
	return Advice{Move: move, Chance: after.Side[p.Seat], Placed: placed, Exact: after.Exact, Reason: reasonFor(p, move)}
}
