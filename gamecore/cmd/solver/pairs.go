package main

import (
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// step is one way for a pair to spend a throw.
type step struct {
	next yutvalue.Pair
	to   yutnori.Station
}

// loss is what becomes of a pair when the other side lands on a station.
type loss struct {
	at   yutnori.Station
	left yutvalue.Pair
}

// pairFacts is what the rules say of one pair, worked out once for all sweeps.
type pairFacts struct {
	steps    [yutnori.Nak][]step
	losses   []loss
	finished bool
	waiting  bool // it has a waiting piece, so a capture can lead to it
}

func factsOf(pair yutvalue.Pair) pairFacts {
	pieces := pair.Pieces()
	facts := pairFacts{finished: pieces[0].At == yutnori.Finished, waiting: pieces[0].At == yutnori.Waiting}
	for throw := range yutnori.Nak {
		p := yutnori.Position{Rules: yutnori.Rules{Pieces: 2}, Sides: 2, Phase: yutnori.Moving}
		p.Bank[throw] = 1
		copy(p.Side(0), pieces[:])
		for _, move := range p.AppendMoves(nil) {
			next := yutvalue.After(&p, move)
			facts.steps[throw] = append(facts.steps[throw], step{yutvalue.PairOf(next.Side(0)), move.To})
		}
	}
	for i, piece := range pieces {
		if !piece.At.OnBoard() {
			continue
		}
		var left [2]yutnori.Piece
		if other := pieces[1-i]; other.At != piece.At {
			left[1] = other
		}
		facts.losses = append(facts.losses, loss{piece.At, yutvalue.PairOf(left[:])})
	}
	return facts
}
