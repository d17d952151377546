package main

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
)

// novice knows only to head for the star and keep away from the guard. They
// plan nothing, not even their own turns: each key goes down a reaction time
// after the picture that called for it, and is held until the next.
type novice struct {
	random *rand.Rand
	cells  *grid.Map
}

// wariness is how near the guard must come to be fled from, which differs from one meeting to the next.
func (n novice) wariness() int { return 5 + n.random.IntN(3) }

// reaction is 300 ms, give or take a person's timing error.
func (n novice) reaction() time.Duration {
	return max(0, time.Duration(300+100*n.random.NormFloat64())) * time.Millisecond
}

func (n novice) wish(s *journey.State, wariness int) grid.Direction {
	fromGuard := n.cells.DistancesTo(s.Guard())
	alarmed := fromGuard.From(s.Player()) <= wariness
	directions := grid.Directions()
	ways := slices.DeleteFunc(directions[:], func(d grid.Direction) bool { return !s.Open(s.Player().Step(d)) })
	n.random.Shuffle(len(ways), func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
	return slices.MinFunc(ways, func(a, b grid.Direction) int {
		p, q := s.Player().Step(a), s.Player().Step(b)
		if alarmed && fromGuard.From(p) != fromGuard.From(q) {
			return cmp.Compare(fromGuard.From(q), fromGuard.From(p))
		}
		return cmp.Compare(s.StepsToStar(p), s.StepsToStar(q))
	})
}

// clears gives up after a minute.
func (n novice) clears(p *position) bool {
	type press struct {
		at  time.Duration
		key grid.Direction
	}
	var (
		steering     journey.Steering
		coming       []press
		wished, held grid.Direction
	)
	wariness := n.wariness()
	for now := time.Duration(0); !p.state.Over() && now < time.Minute; {
		if wish := n.wish(p.state, wariness); wish != wished {
			wished, coming = wish, append(coming, press{now + n.reaction(), wish})
			wariness = n.wariness()
		}
		now += p.state.StepDuration()
		for ; len(coming) > 0 && coming[0].at <= now; coming = coming[1:] {
			steering.Release(held)
			held = coming[0].key
			steering.Press(held)
		}
		p = p.step(&steering)
	}
	return p.cleared()
}

// novicesShare returns the share of so many novices who clear a level.
func novicesShare(start *position, novices int, seed uint64) float64 {
	columns, rows := start.state.Size()
	n, cleared := novice{rand.New(rand.NewPCG(seed, 8)), grid.NewMap(columns, rows)}, 0
	for i := range columns * rows {
		cell := grid.Point{X: i % columns, Y: i / columns}
		n.cells.SetWall(cell, !start.state.Open(cell))
	}
	for range novices {
		if n.clears(start) {
			cleared++
		}
	}
	return float64(cleared) / float64(novices)
}
