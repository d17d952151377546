package yutvalue

import (
	"sync"

	"madang/gamecore/yutnori"
)

// PairStep is one way for a pair to spend a throw.
type PairStep struct {
	Next Pair
	To   yutnori.Station
}

// PairLoss is what is left of a pair when the other side lands on a station.
type PairLoss struct {
	At   yutnori.Station
	Left Pair
}

// PairFacts is what the Standard rules say of one pair.
type PairFacts struct {
	Steps    [yutnori.Nak][]PairStep
	Losses   []PairLoss
	Finished bool
	// Waiting tells that it has a waiting piece, so a capture can lead to it.
	Waiting bool
}

// AllPairFacts returns the facts of every pair, which are worked out on first use. They must not be changed.
var AllPairFacts = sync.OnceValue(func() *[Pairs]PairFacts {
	var all [Pairs]PairFacts
	for pair := range all {
		all[pair] = factsOf(Pair(pair))
	}
	return &all
})

func factsOf(pair Pair) PairFacts {
	pieces := pair.Pieces()
	facts := PairFacts{Finished: pieces[0].At == yutnori.Finished, Waiting: pieces[0].At == yutnori.Waiting}
	for throw := range yutnori.Nak {
		p := yutnori.Position{Rules: yutnori.Rules{Pieces: 2}, Sides: 2, Phase: yutnori.Moving}
		p.Bank[throw] = 1
		copy(p.Side(0), pieces[:])
		for _, move := range p.AppendMoves(nil) {
			next := After(&p, move)
			facts.Steps[throw] = append(facts.Steps[throw], PairStep{PairOf(next.Side(0)), move.To})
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
		facts.Losses = append(facts.Losses, PairLoss{piece.At, PairOf(left[:])})
	}
	return facts
}
