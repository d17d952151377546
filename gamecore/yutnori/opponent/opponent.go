// Package opponent plays yutnori and says who is winning, under any house rules
// and for two to four sides. Its functions are safe for concurrent use, and
// load their data on first use.
package opponent

import (
	"context"
	"math/rand/v2"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// Chances are the sides' chances of winning, by seat.
type Chances struct {
	Side [yutnori.MaxSides]float64
	// Exact tells that Side is the solved value, not an estimate. It is set only
	// under the rules that were solved: two sides, no switch on and no mark;
	// and only with up to six throws in hand.
	Exact bool
}

// Choose returns level's next single move in a position whose Phase is Moving.
// It gets no seed and no throws: random only breaks ties and makes slips.
// Master needs neither, so for it random may be nil. Any other level plays as Master.
func Choose(level yutnori.Level, p yutnori.Position, random *rand.Rand) yutnori.Move {
	move, _ := ChooseContext(context.Background(), level, p, random) // only a context that ends fails it
	return move
}

// ChooseContext is [Choose], but stops with the context's error once that is done. The move is then any legal one.
func ChooseContext(
	ctx context.Context, level yutnori.Level, p yutnori.Position, random *rand.Rand,
) (yutnori.Move, error) {
	moves := p.AppendMoves(nil)
	if len(moves) == 1 {
		return moves[0], ctx.Err()
	}
	p = yutvalue.ContestIn(&p).Position
	switch level {
	case yutnori.Random:
		return pick(moves, random), ctx.Err()
	case yutnori.Greedy:
		return greedy(&p, moves, random), ctx.Err()
	case yutnori.Beginner:
		return beginner(&p, moves, random), ctx.Err()
	case yutnori.Skilled:
		return skilled(ctx, &p, random), ctx.Err()
	default:
		return yutsearch.Shipped(&p).Until(ctx).Search(&p, yutsearch.Full()).Move, ctx.Err()
	}
}

// Value returns each side's chance of winning from a position in any phase, if
// all play as Master does. Once a side has finished, it is the chance of the next place.
func Value(p yutnori.Position) Chances {
	chances, _ := ValueContext(context.Background(), p) // only a context that ends fails it
	return chances
}

// ValueContext is [Value], but stops with the context's error once that is done. The chances then mean nothing.
func ValueContext(ctx context.Context, p yutnori.Position) (Chances, error) {
	contest := yutvalue.ContestIn(&p)
	result := yutsearch.Shipped(&contest.Position).Until(ctx).Search(&contest.Position, yutsearch.Full())
	return Chances{Side: contest.BySeat(result.Chances.Normalised()), Exact: result.Exact}, ctx.Err()
}

// Preload reads now what the opponents would otherwise read on first use.
func Preload() { yutvalue.Preload() }
