package opponent

import (
	"math/rand/v2"
	"slices"

	"madang/gamecore/yutnori"
)

var stepsToFinish = [yutnori.Finished + 1]int{
	12, 11, 10, 9, 8, 7, 11, 10, 9, 8, 7, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 6, 5, 4, 8, 7, 6, 5, 3, 2, 0,
}

func stepsLeft(side []yutnori.Piece) int {
	steps := 0
	for _, piece := range side {
		steps += stepsToFinish[piece.At]
	}
	return steps
}

func greedy(p yutnori.Position, random *rand.Rand) yutnori.Move {
	var best []yutnori.Move
	var bestRank []int
	for _, move := range p.AppendMoves(nil) {
		next, _ := p.Apply(move)
		seat, captured := p.Occupant(move.To)
		stacks := 0
		if captured > 0 && seat == p.Seat {
			captured, stacks = 0, 1
		}
		rank := []int{captured, next.Count(p.Seat, yutnori.Finished), stacks, -stepsLeft(next.Side(p.Seat))}
		switch slices.Compare(rank, bestRank) {
		case 1:
			best, bestRank = []yutnori.Move{move}, rank
		case 0:
			best = append(best, move)
		}
	}
	return best[random.IntN(len(best))]
}
