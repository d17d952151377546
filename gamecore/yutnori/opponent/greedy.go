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
	seat, captured := p.Occupant(move.To)
	stacks := 0
	if captured > 0 && seat == p.Seat {
		captured, stacks = 0, 1
	}
	next := yutvalue.After(p, move)
	return []int{captured, next.Count(p.Seat, yutnori.Finished), stacks, -stepsLeft(next.Side(p.Seat))}
}

// stepsToFinish counts forward steps, as if a piece could turn at every fork.
var stepsToFinish = [yutnori.Finished + 1]int{
	12,              // waiting
	11, 10, 9, 8, 7, // 1 to 5
	11, 10, 9, 8, 7, // 6 to 10
	10, 9, 8, 7, 6, // 11 to 15
	5, 4, 3, 2, 1, // 16 to home
	6, 5, 4, 8, 7, // 21 to 25
	6, 5, 3, 2, // 26 to 29
}

func stepsLeft(side []yutnori.Piece) (steps int) {
	for _, piece := range side {
		steps += stepsToFinish[piece.At]
	}
	return steps
}
