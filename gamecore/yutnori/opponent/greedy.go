package opponent

import (
	"math/rand/v2"
	"slices"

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
	return []int{landing.Caught, next.Count(p.Seat, yutnori.Finished), min(landing.Stacked, 1), -yutvalue.StepsLeft(next.Side(p.Seat))}
}
