package coach

import "madang/gamecore/yutnori"

// Cause is what did most for a game's winner.
type Cause string

// The causes. A choice is measured against the best one, so a side's skill
// is what its rivals gave away, less what it gave away itself.
const (
	NoCause  Cause = ""
	ByLuck   Cause = "luck"   // its luck was good, and no less than its skill
	BySkill  Cause = "skill"  // its skill was more, and it made no mistake
	ByRival  Cause = "rival"  // its skill was more in spite of its mistakes, as the other side made some too
	ByRivals Cause = "rivals" // the same, with more than two sides
)

// clearGain is the least luck or skill that shows in a review's figures.
const clearGain = 0.001

// WonBy says what did most for the winner of the reviewed game, whose states are
// given. There is no cause before the end, or after a referee's move.
func (r *Review) WonBy(states []yutnori.State) Cause {
	end := states[len(states)-1]
	if !end.Over() || end.Refereed || end.TimedOut() {
		return NoCause
	}
	winner := end.Winner()
	var choices, mistakes, gifts int
	for i, step := range r.Steps {
		switch own := states[i].Seat == winner; {
		case !step.Choice || states[i].Decided():
		case own && step.Grade.IsMistake():
			mistakes++
		case own:
			choices++
		case step.Grade.IsMistake():
			gifts++
		}
	}
	switch luck, skill := r.Luck[winner], r.Skill[winner]; {
	case max(luck, skill) < clearGain:
		return NoCause
	case luck >= skill:
		return ByLuck
	case mistakes == 0 && choices > 0:
		return BySkill
	case gifts == 0:
		return NoCause
	case end.Sides == 2:
		return ByRival
	}
	return ByRivals
}
