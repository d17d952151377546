package main

import (
	"cmp"
	"context"
	"math"
	"slices"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
)

const (
	// promisedGap is the winning chance by which the best answer beats every other.
	promisedGap = 0.03
	// minedGap is what the searches must find, to leave a margin for their error.
	minedGap = 0.04
)

// deeper looks two throws further than Master, with no budget to cut it short.
func deeper() yutsearch.Effort {
	effort := yutsearch.Full()
	effort.Depth += 2
	effort.Budget = math.MaxInt
	return effort
}

// study is a position of the first side, with all its answers, best first.
type study struct {
	position yutnori.Position
	answers  []puzzle.Answer
}

func newStudy(searcher *yutsearch.Searcher, p yutnori.Position, effort yutsearch.Effort) study {
	s := study{position: p}
	for line := range yutsearch.Lines(context.Background(), p) {
		chance := searcher.Search(&line.End, effort).Chances.Normalised()[p.Seat]
		s.answers = append(s.answers, puzzle.Answer{Moves: line.Moves, End: line.End, Chance: chance})
	}
	slices.SortStableFunc(s.answers, func(a, b puzzle.Answer) int { return cmp.Compare(b.Chance, a.Chance) })
	return s
}

func (s study) best() puzzle.Answer { return s.answers[0] }

// gap is the best answer's lead over the next, or zero if there is no choice.
func (s study) gap() float64 {
	if len(s.answers) < 2 {
		return 0
	}
	return s.best().Chance - s.answers[1].Chance
}

// rivals returns the runner-up, and every other answer that is near enough to need a rollout.
func (s study) rivals() []puzzle.Answer {
	const near = 2 * promisedGap
	end := 2
	for end < len(s.answers) && s.best().Chance-s.answers[end].Chance < near {
		end++
	}
	return s.answers[1:end]
}

// lure is the wrong answer that tempts: the best of those that greedy gives, or else the runner-up.
func (s study) lure(greedyEnds []yutnori.Position) puzzle.Answer {
	for _, answer := range s.answers[1:] {
		if slices.Contains(greedyEnds, answer.End) {
			return answer
		}
	}
	return s.answers[1]
}
