package main

import (
	"math/rand/v2"

	"madang/gamecore/internal/sample"
	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

const (
	// batch is how many games are played from each answer between looks at the result.
	batch = 32
	// mostRollouts is the number of games at which a lead that is still in doubt is given up.
	mostRollouts = 4 * batch
)

// lead is what one answer wins more than another, over pairs of games.
type lead struct{ sample.Sample }

// clears tells whether the lead is above the promise by two standard errors.
func (l *lead) clears() bool { return l.Mean()-2*l.StandardError() >= promisedGap }

// rollOut plays games from the best answer and from each rival, with the same
// throws, until each lead clears the promise or the games run out. It returns
// the lead that is least sure.
func (s study) rollOut(searcher *yutsearch.Searcher, seed uint64) lead {
	sticks := rand.New(rand.NewPCG(seedOf(s.position), seed))
	var seeds []uint64
	var bestScores []float64
	var weakest lead
	for i, rival := range s.rivals() {
		var l lead
		for n := 0; n < mostRollouts && (n == 0 || n%batch != 0 || !l.clears()); n++ {
			if n == len(seeds) {
				seeds = append(seeds, sticks.Uint64())
				bestScores = append(bestScores, playOut(searcher, s.best().End, seeds[n]))
			}
			l.Add(bestScores[n] - playOut(searcher, rival.End, seeds[n]))
		}
		if i == 0 || l.Mean()-2*l.StandardError() < weakest.Mean()-2*weakest.StandardError() {
			weakest = l
		}
	}
	return weakest
}

// playOut plays to the end, with both sides searching the bank but no throw. It
// returns 1 if the first side wins and else 0, less that side's luck. Luck
// averages zero however poor the values, so this cuts the noise and adds no bias.
func playOut(searcher *yutsearch.Searcher, p yutnori.Position, seed uint64) (score float64) {
	for throws := 0; p.Phase != yutnori.Won; {
		if p.Phase == yutnori.Moving {
			p = yutvalue.After(&p, searcher.Search(&p, yutsearch.Least()).Move)
			continue
		}
		thrown := p.Rules.Cast(seed, throws)
		throws++
		score -= float64(searcher.Luck(&p, thrown)[0])
		p = yutvalue.After(&p, yutnori.Move{Throw: thrown})
	}
	if p.Seat == 0 {
		score++
	}
	return score
}
