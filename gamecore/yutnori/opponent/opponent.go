// Package opponent plays yutnori and says who is winning. Its functions are
// safe for concurrent use, and load their data on first use.
package opponent

import (
	"math/rand/v2"

	"madang/gamecore/yutnori"
)

// Chances are the sides' chances of winning, by seat.
type Chances struct {
	Side [yutnori.MaxSides]float64
	// Exact tells that the position is solved; otherwise Side is an estimate.
	Exact bool
}

// Choose returns level's next single move in a position whose Phase is Moving.
// It gets no seed and no throws: random only breaks ties and makes slips.
func Choose(level yutnori.Level, p yutnori.Position, random *rand.Rand) yutnori.Move {
	if level == yutnori.Random {
		moves := p.AppendMoves(nil)
		return moves[random.IntN(len(moves))]
	}
	return greedy(p, random)
}

// Value returns each side's chance of winning from a position in any phase.
func Value(p yutnori.Position) Chances {
	var chances Chances
	if p.Phase == yutnori.Won {
		chances.Side[p.Seat] = 1
		return chances
	}
	total := 0.0
	for seat := range p.Sides {
		left := float64(stepsLeft(p.Side(seat)) + 6)
		chances.Side[seat] = 1 / (left * left * left)
		total += chances.Side[seat]
	}
	for seat := range p.Sides {
		chances.Side[seat] /= total
	}
	return chances
}
