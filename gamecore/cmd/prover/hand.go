package main

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"madang/gamecore/internal/script"
	"madang/gamecore/journey"
)

const (
	// personsError is the standard deviation of a person's timing.
	personsError = 100 * time.Millisecond
	// fairShare is how many replays a win must survive.
	fairShare = 0.7
	// maxInputs is the most inputs that a win may have.
	maxInputs = 48
)

// hand is one try at a win: how early or late each input comes, in standard deviations.
type hand [maxInputs]float64

// newHands draws every error separately from the normal distribution.
func newHands(count int, seed uint64) []hand {
	random := rand.New(rand.NewPCG(seed, 0))
	hands := make([]hand, count)
	for i := range hands {
		for j := range hands[i] {
			hands[i][j] = random.NormFloat64()
		}
	}
	return hands
}

// clears replays inputs blindly, each aimed at the middle of its step and off
// by the hand's error, which has a deviation of spread steps. Nothing is
// corrected, and inputs that overtake each other are made in the wrong order.
func (h *hand) clears(start *position, inputs script.Script, spread float64) bool {
	type timed struct {
		at    float64
		index int
	}
	made := make([]timed, 0, maxInputs)
	for i, input := range inputs {
		made = append(made, timed{float64(input.Step) + h[i]*spread, i})
	}
	slices.SortFunc(made, func(a, b timed) int { return cmp.Compare(a.at, b.at) })

	var steering journey.Steering
	p := start
	for step := 0; !p.state.Over(); step++ {
		for len(made) > 0 && made[0].at < float64(step)+0.5 {
			inputs[made[0].index].Action.Perform(&steering)
			made = made[1:]
		}
		p = p.step(&steering)
	}
	return p.cleared()
}

// survival returns the share of hands that clear a level with a timing error.
func survival(start *position, inputs script.Script, hands []hand, timingError time.Duration) float64 {
	spread, cleared := float64(timingError)/float64(start.state.StepDuration()), 0
	for i := range hands {
		if hands[i].clears(start, inputs, spread) {
			cleared++
		}
	}
	return float64(cleared) / float64(len(hands))
}

// forgiveness returns the timing error at which a win's survival falls to fairShare.
// It tells apart levels that a person's error never loses, and so puts them in order.
func forgiveness(start *position, inputs script.Script, hands []hand) time.Duration {
	survived, failed := time.Duration(0), 1024*time.Millisecond
	for failed-survived > 2*time.Millisecond {
		if middle := (survived + failed) / 2; survival(start, inputs, hands, middle) >= fairShare {
			survived = middle
		} else {
			failed = middle
		}
	}
	return survived
}
