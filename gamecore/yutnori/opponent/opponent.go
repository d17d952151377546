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
	// under the rules that were solved: two sides, no switch on and no mark.
	Exact bool
}

// Choose returns level's next single move in a position whose Phase is Moving.
// It gets no seed and no throws: random only breaks ties and makes slips.
// Master needs neither, so for it random may be nil. Any other level plays as Master.
func Choose(level yutnori.Level, p yutnori.Position, random *rand.Rand) yutnori.Move {
	return choose(context.Background(), level, p, random)
}

// ChooseContext is [Choose], but stops with the context's error once that is done.
func ChooseContext(ctx context.Context, level yutnori.Level, p yutnori.Position, random *rand.Rand) (yutnori.Move, error) {
	move := choose(ctx, level, p, random)
	if err := ctx.Err(); err != nil {
		return yutnori.Move{}, err
	}
	return move, nil
}

func choose(ctx context.Context, level yutnori.Level, p yutnori.Position, random *rand.Rand) yutnori.Move {
	moves := p.AppendMoves(nil)
	if len(moves) == 1 {
		return moves[0]
	}
	p = yutvalue.ContestIn(&p).Position
	switch level {
	case yutnori.Random:
		return pick(moves, random)
	case yutnori.Greedy:
		return greedy(&p, moves, random)
	case yutnori.Beginner:
		return beginner(&p, moves, random)
	case yutnori.Skilled:
		return skilled(ctx, &p, random)
	default:
		return yutsearch.Shipped(&p).Until(ctx).Search(&p, yutsearch.Full()).Move
	}
}

// Value returns each side's chance of winning from a position in any phase, if
// all play as Master does. Once a side has finished, it is the chance of the next place.
func Value(p yutnori.Position) Chances {
	return value(context.Background(), p)
}

// ValueContext is [Value], but stops with the context's error once that is done.
func ValueContext(ctx context.Context, p yutnori.Position) (Chances, error) {
	chances := value(ctx, p)
	if err := ctx.Err(); err != nil {
		return Chances{}, err
	}
	return chances, nil
}

func value(ctx context.Context, p yutnori.Position) Chances {
	contest := yutvalue.ContestIn(&p)
	result := yutsearch.Shipped(&contest.Position).Until(ctx).Search(&contest.Position, yutsearch.Full())
	return Chances{Side: contest.BySeat(result.Chances.Normalised()), Exact: result.Exact}
}

func pick(moves []yutnori.Move, random *rand.Rand) yutnori.Move {
	return moves[random.IntN(len(moves))]
}
