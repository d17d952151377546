package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"madang/gamecore/grid"
)

const (
	// inputGap is the least time between two inputs.
	inputGap = 360 * time.Millisecond
	// maxWalls is the most walls that the prover takes unasked.
	maxWalls = 2
	// widestBerth is the farthest that a draft tries to keep from the guard.
	widestBerth = 5
	// wallPlans is how many ways of placing walls are drafted at each berth.
	wallPlans = 16
	// Separate hands polish wins, choose among the polished, and measure the chosen.
	polishSeed, choiceSeed, reportSeed = 1, 2, 3
)

// effort bounds the work on one win.
type effort struct {
	// positions is the most that one search looks at.
	positions int
	// rounds is how many changes are tried on each of the best drafts.
	rounds int
}

// plainStyle has the handicaps that every stored win keeps to.
func plainStyle(start *position, walls int) style {
	step := start.state.StepDuration()
	return style{gap: int((inputGap + step - 1) / step), berth: 1, walls: walls}
}

// prove returns the most forgiving win that it finds. It uses more walls than
// it is given only if there is no win otherwise. Hints are further drafts, which need not win.
func prove(start *position, walls int, e effort, hints ...win) (win, error) {
	found, err := proveWith(start, walls, e, hints...)
	for ; err != nil && walls < maxWalls; walls++ {
		found, err = proveWith(start, walls+1, e, hints...)
	}
	return found, err
}

func proveWith(start *position, walls int, e effort, hints ...win) (win, error) {
	plain := plainStyle(start, walls)
	first, err := plain.search(start, 1, e.positions)
	if err != nil {
		return win{}, err
	}
	drafts := slices.Concat(draft(start, plain, e.positions), first, hints)

	polisher, chooser := judge{start, plain, newHands(192, polishSeed)}, judge{start, plain, newHands(2048, choiceSeed)}
	random := rand.New(rand.NewPCG(polishSeed, choiceSeed))
	// Many drafts get a little work, and the best few a lot.
	for _, pass := range []struct{ drafts, rounds int }{{16, e.rounds / 8}, {4, e.rounds}} {
		ranked := polisher.rank(drafts)
		drafts = nil
		for _, r := range ranked[:min(pass.drafts, len(ranked))] {
			drafts = append(drafts, polisher.polish(r, pass.rounds, random).win)
		}
	}
	if ranked := chooser.rank(drafts); len(ranked) > 0 {
		return ranked[0].win, nil
	}
	return win{}, fmt.Errorf("no win has at most %d inputs", maxInputs)
}

// draft finds wins in many styles, as polishing does not turn one plan into another.
func draft(start *position, plain style, limit int) []win {
	var drafts []win
	add := func(y style, wanted int) {
		for y.berth = 1; y.berth <= widestBerth; y.berth++ {
			found, err := y.search(start, wanted, limit/5)
			if err != nil {
				return
			}
			drafts = append(drafts, found...)
		}
	}
	calm := style{gap: plain.gap + 1, walls: plain.walls, calm: true}
	if plain.walls > 0 {
		add(plain, 1)
		add(calm, wallPlans)
		return drafts
	}
	for _, opening := range grid.Directions() {
		plain.opening, calm.opening = opening, opening
		add(plain, 1)
		add(calm, 1)
	}
	return drafts
}

// hurried returns a win with its inputs from some point on made sooner, in
// every way, as drafts against a faster guard.
func hurried(w win) []win {
	const mostSteps = 8
	var drafts []win
	for from := 1; from < len(w.inputs); from++ {
		for steps := range mostSteps + 1 {
			inputs := slices.Clone(w.inputs)
			delay(inputs[from:], -steps)
			drafts = append(drafts, win{inputs: inputs})
		}
	}
	return drafts
}

// rank rates wins, best first, and leaves out repeats.
func (j judge) rank(wins []win) []rated {
	var ranked []rated
	for _, w := range wins {
		repeated := slices.ContainsFunc(ranked, func(r rated) bool { return slices.Equal(r.inputs, w.inputs) })
		if r, ok := j.rate(w.inputs, rated{}); ok && !repeated {
			ranked = append(ranked, r)
		}
	}
	slices.SortStableFunc(ranked, func(a, b rated) int { return cmp.Compare(b.merit, a.merit) })
	return ranked
}
