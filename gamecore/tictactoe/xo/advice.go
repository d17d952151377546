package xo

import (
	"cmp"
	"math"
	"slices"
)

// Outcome is what a move brings its maker if both sides then play perfectly.
type Outcome uint8

// The outcomes. Of Loss, Draw and Win, a better one is greater.
const (
	Taken Outcome = iota // the cell cannot be played
	Loss
	Draw
	Win
	Unproved // the search did not see to the end
)

// Verdict is what is known of one move.
type Verdict struct {
	Cell    Cell
	Outcome Outcome
	// In is the number of moves that the winner needs, or 0 if that is not known. A win counts this move.
	In int
	// Score is from 0 for a loss to 1 for a win. For an Unproved move it is an estimate.
	Score float32
}

// Proved returns the verdict on a move whose outcome is certain.
func Proved(cell Cell, outcome Outcome, in int) Verdict {
	return Verdict{Cell: cell, Outcome: outcome, In: in, Score: float32(outcome-Loss) / 2}
}

// compare puts the better first: of wins the quicker, and of losses the slower.
func compare(a, b Verdict) int {
	sooner := cmp.Compare(cmp.Or(a.In, math.MaxInt), cmp.Or(b.In, math.MaxInt))
	if a.Outcome == Loss {
		sooner = -sooner
	}
	return cmp.Or(cmp.Compare(b.Score, a.Score), sooner)
}

// Advice has a verdict on each legal move, the best first.
type Advice []Verdict

// Ranked puts verdicts in order.
func Ranked(verdicts []Verdict) Advice {
	slices.SortStableFunc(verdicts, compare)
	return verdicts
}

// Best returns the cells that no other betters.
func (a Advice) Best() []Cell {
	var cells []Cell
	for _, verdict := range a {
		if compare(verdict, a[0]) == 0 {
			cells = append(cells, verdict.Cell)
		}
	}
	return cells
}

// Of returns the verdict on a cell, if it can be played.
func (a Advice) Of(cell Cell) (Verdict, bool) {
	i := slices.IndexFunc(a, func(v Verdict) bool { return v.Cell == cell })
	if i < 0 {
		return Verdict{}, false
	}
	return a[i], true
}

// Grade is how a move compares with the best.
type Grade uint8

// The grades.
const (
	Best    Grade = iota // it keeps the best outcome, or has the best estimate
	Fine                 // its estimate is not clearly worse
	Mistake              // it gives up half a point, or is thought to cost clearly
	Blunder              // it turns a win into a loss, or is thought to cost much
)

// The least estimated costs of a mistake and of a blunder.
const mistakeCost, blunderCost = 0.12, 0.3

// Grade judges a legal move, and tells whether that is proved or rests on an estimate.
func (a Advice) Grade(cell Cell) (grade Grade, proved bool) {
	played, _ := a.Of(cell)
	isBestKnown := a[0].Outcome == Win || !slices.ContainsFunc(a, func(v Verdict) bool { return v.Outcome == Unproved })
	if isBestKnown && played.Outcome != Unproved {
		return [...]Grade{Best, Mistake, Blunder}[a[0].Outcome-played.Outcome], true
	}
	switch cost := a[0].Score - played.Score; {
	case cost >= blunderCost:
		return Blunder, false
	case cost >= mistakeCost:
		return Mistake, false
	case cost > 0:
		return Fine, false
	}
	return Best, false
}
