package main

import (
	"hash/fnv"
	"math/rand/v2"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// players are the levels that a person can meet.
var players = []yutnori.Level{yutnori.Beginner, yutnori.Skilled, yutnori.Master}

// playGame plays a game between two levels drawn at random. It returns each
// position in which a side had just thrown and was to move, with that side first.
func playGame(random *rand.Rand) (met []yutnori.Position) {
	levels := [2]yutnori.Level{players[random.IntN(len(players))], players[random.IntN(len(players))]}
	for p := (yutnori.Position{Rules: yutnori.Standard(), Sides: 2}); p.Phase != yutnori.Won; {
		if p.Phase == yutnori.Moving {
			p = yutvalue.After(&p, opponent.Choose(levels[p.Seat], p, random))
			continue
		}
		p = yutvalue.After(&p, yutnori.Move{Throw: p.Rules.Cast(random.Uint64(), 0)})
		if p.Phase == yutnori.Moving {
			met = append(met, moverFirst(p))
		}
	}
	return met
}

func moverFirst(p yutnori.Position) yutnori.Position {
	p.Pieces[0], p.Pieces[p.Seat] = p.Pieces[p.Seat], p.Pieces[0]
	p.Seat = 0
	return p
}

// tries is how often a level tries a puzzle, since ties and slips fall at random.
const tries = 16

// attempts returns where a level's tries at spending the bank end.
func attempts(level yutnori.Level, start yutnori.Position) []yutnori.Position {
	ends := make([]yutnori.Position, tries)
	random := rand.New(rand.NewPCG(seedOf(start), 0))
	for i := range ends {
		p := start
		for p.Phase == yutnori.Moving {
			p = yutvalue.After(&p, opponent.Choose(level, p, random))
		}
		ends[i] = p
	}
	return ends
}

// seedOf gives a position a seed of its own, so that it is judged alike wherever it stands in the set.
func seedOf(p yutnori.Position) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(p.String()))
	return hash.Sum64()
}
