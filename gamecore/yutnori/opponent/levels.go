package opponent

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// greedy is the fixed baseline that the levels are measured against. It must never improve.
func greedy(p *yutnori.Position, moves []yutnori.Move, random *rand.Rand) yutnori.Move {
	var best []yutnori.Move
	var bestAppeal []int
	for _, move := range moves {
		appeal := appealOf(p, move)
		switch slices.Compare(appeal, bestAppeal) {
		case 1:
			best, bestAppeal = []yutnori.Move{move}, appeal
		case 0:
			best = append(best, move)
		}
	}
	return pick(best, random)
}

// appealOf lists what greedy wants from a move, the weightiest first.
func appealOf(p *yutnori.Position, move yutnori.Move) []int {
	landing, next := p.Landing(move), yutvalue.After(p, move)
	finished, stepsLeft := next.Count(p.Seat, yutnori.Finished), yutnori.StepsLeft(next.Side(p.Seat))
	return []int{landing.Caught, finished, min(landing.Stacked, 1), -stepsLeft}
}

// inattention is how often Beginner looks at only one of its pieces. It sets the level's strength.
const inattention = 0.55

// beginner plays as a new player does. It takes what is in front of it, one
// throw at a time, never sees danger, and often fixes on one piece and so
// overlooks what another could have done.
func beginner(p *yutnori.Position, moves []yutnori.Move, random *rand.Rand) yutnori.Move {
	if random.Float64() < inattention {
		noticed := pick(moves, random).From
		moves = slices.DeleteFunc(moves, func(move yutnori.Move) bool { return move.From != noticed })
	}
	return greedy(p, moves, random)
}

// blur is the standard deviation of Skilled's misjudgement. It sets the level's
// strength. It applies to the log-odds, so a side far ahead or behind plays as
// sensibly as one that is level.
const blur = 0.2

// skilled sees what Master sees at a glance, but blurred: it often gets a close
// choice wrong, and seldom a plain one.
func skilled(ctx context.Context, p *yutnori.Position, random *rand.Rand) yutnori.Move {
	var best yutnori.Move
	bestScore := math.Inf(-1)
	for i, option := range yutsearch.Shipped(p).Until(ctx).Glance(p) {
		chance := float64(option.Chances[p.Seat])
		if score := math.Log(chance/(1-chance)) + blur*random.NormFloat64(); i == 0 || score > bestScore {
			best, bestScore = option.Move, score
		}
	}
	return best
}

func pick(moves []yutnori.Move, random *rand.Rand) yutnori.Move {
	return moves[random.IntN(len(moves))]
}
