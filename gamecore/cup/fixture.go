package cup

import "slices"

// Stage is what a fixture is for.
type Stage string

// The stages.
const (
	InRound       Stage = "round"
	Final         Stage = "final"
	ForThirdPlace Stage = "third"
	// Decider parts two who are level in a league.
	Decider Stage = "decider"
)

// Fixture is a meeting of two entrants, or in a knock-out's first round a bye.
type Fixture struct {
	Key   string
	Stage Stage
	// Round and Place are its column and its row in the draw, from 0.
	Round, Place int
	// Sides are entrants, or Nobody. The first starts the first game.
	Sides [2]int
	// Wins counts each side's games.
	Wins   [2]int
	Result Result
	// Winner is Nobody until the fixture IsOver, and after a draw.
	Winner                    int
	IsOver, IsBye, IsWalkover bool

	mayBeDrawn bool
	bestOf     int
}

// IsKnown tells whether both sides are.
func (f Fixture) IsKnown() bool { return !slices.Contains(f.Sides[:], Nobody) }

// IsDue tells whether the fixture can be played now.
func (f Fixture) IsDue() bool { return f.IsKnown() && !f.IsOver }

// IsUnderWay tells whether one of its games has begun and not ended.
func (f Fixture) IsUnderWay() bool { return f.Result.Playing != nil }

// Loser returns Nobody where there is no winner, and for a bye.
func (f Fixture) Loser() int {
	switch f.Winner {
	case Nobody:
		return Nobody
	case f.Sides[0]:
		return f.Sides[1]
	}
	return f.Sides[0]
}

// Seats returns the entrants as they sit in the next game. The start changes hands from game to game.
func (f Fixture) Seats() [2]int {
	first := len(f.Result.Games) % 2
	return [2]int{f.Sides[first], f.Sides[1-first]}
}

// IsDeciding tells whether the next game settles a title, a tie or a series, whoever wins it.
func (f Fixture) IsDeciding() bool {
	needed := f.bestOf/2 + 1
	isLast := f.Wins[0] == needed-1 && f.Wins[1] == needed-1
	return f.IsDue() && isLast && (f.bestOf > 1 || f.Stage == Final || f.Stage == Decider)
}

// settled returns a fixture with whatever has been played between its sides.
func (c Cup) settled(f Fixture) Fixture {
	f.Winner, f.bestOf = Nobody, c.BestOf
	if f.Stage == Decider {
		f.bestOf = 1
	}
	if !f.IsKnown() {
		return f
	}
	if result := c.Results[f.Key]; result.Sides == f.Sides {
		f.Result = result
	}
	for _, game := range f.Result.Games {
		if side := slices.Index(f.Sides[:], game.Winner); side >= 0 {
			f.Wins[side]++
		}
	}
	f.Winner, f.IsOver = f.outcome()
	if stayer, isWalkover := c.stayer(f.Sides); isWalkover && !f.IsOver {
		f.Winner, f.IsOver, f.IsWalkover = stayer, true, true
	}
	return f
}

func (f Fixture) outcome() (winner int, isOver bool) {
	leader := Nobody
	if f.Wins[0] != f.Wins[1] {
		leader = f.Sides[slices.Index(f.Wins[:], slices.Max(f.Wins[:]))]
	}
	switch byHand := f.Result.ByHand; {
	case byHand != nil && (*byHand != Nobody || f.mayBeDrawn):
		return *byHand, true
	case slices.Max(f.Wins[:]) > f.bestOf/2, f.mayBeDrawn && len(f.Result.Games) >= f.bestOf:
		return leader, true
	}
	return Nobody, false
}

// MayBeDrawn tells whether a draw ends the fixture, as only in a league.
func (f Fixture) MayBeDrawn() bool { return f.mayBeDrawn }

// stayer returns whichever of two stayed longer, if either has withdrawn.
func (c Cup) stayer(sides [2]int) (entrant int, found bool) {
	for _, gone := range c.Withdrawn {
		if side := slices.Index(sides[:], gone); side >= 0 {
			return sides[1-side], true
		}
	}
	return Nobody, false
}

// Fixtures returns the whole draw, in the order of play.
func (c Cup) Fixtures() []Fixture {
	if c.Form == KnockOut {
		return c.bracket()
	}
	fixtures := c.roundRobin()
	_, deciders := c.table(fixtures)
	return append(fixtures, deciders...)
}

// Fixture returns the one with a key.
func (c Cup) Fixture(key string) (Fixture, bool) {
	fixtures := c.Fixtures()
	if i := slices.IndexFunc(fixtures, func(f Fixture) bool { return f.Key == key }); i >= 0 {
		return fixtures[i], true
	}
	return Fixture{}, false
}

// Due returns the fixtures that can be played now: any that has been begun, and then the rest in order.
func (c Cup) Due() []Fixture {
	var begun, rest []Fixture
	for _, f := range c.Fixtures() {
		switch {
		case !f.IsDue():
		case f.Result.Playing != nil || len(f.Result.Games) > 0:
			begun = append(begun, f)
		default:
			rest = append(rest, f)
		}
	}
	return append(begun, rest...)
}
