package yutnori

import (
	"cmp"
	"errors"
	"slices"
)

// TimeLimits returns the minutes that a game may be given. Zero is no limit.
func TimeLimits() []int { return []int{0, 10, 15, 20} }

// TimeUp is the move that ends a game's time, so that a replay needs no clock. The round is then played out.
var TimeUp = Move{Throw: timeUpCode}

// timing is how far a game is through its time limit.
type timing uint8

const (
	untimed timing = iota
	onTheClock
	lastRound
	timedOut
)

// OnTheClock tells whether the game's time is running out.
func (s State) OnTheClock() bool { return s.timing == onTheClock && !s.Over() }

// InLastRound tells whether time is up, and the round is being played out.
func (s State) InLastRound() bool { return s.timing == lastRound && !s.Over() }

// TimedOut tells whether the time limit has ended the game. Its position is left as it stood, and is not Won.
func (s State) TimedOut() bool { return s.timing == timedOut }

func (s State) callTime() (State, error) {
	if !s.OnTheClock() {
		return s, errors.New("no clock is running")
	}
	s.timing = lastRound
	return s, nil
}

// Progress is higher for a side with more finished pieces, and then for one with fewer steps left.
func (p *Position) Progress(seat uint8) int {
	const moreThanAllSteps = 100
	return moreThanAllSteps*p.Count(seat, Finished) - StepsLeft(p.Side(seat))
}

// Ranking returns all the seats: those that have finished in their order, and then the others by their Progress.
func (s State) Ranking() []uint8 {
	placed := s.order[:s.placed]
	var rest []uint8
	for seat := range s.Sides {
		if !slices.Contains(placed, seat) {
			rest = append(rest, seat)
		}
	}
	slices.SortStableFunc(rest, func(a, b uint8) int { return cmp.Compare(s.Progress(b), s.Progress(a)) })
	return slices.Concat(placed, rest)
}

// AreLevel tells whether two sides have no place, and nothing between them.
func (s State) AreLevel(a, b uint8) bool {
	return !s.HasFinished(a) && s.Progress(a) == s.Progress(b)
}

// judgeRound follows a turn of the last round. Once all have had as many, it ends the
// game, unless a place that is played for is level.
func (s *State) judgeRound() {
	ranking := s.Ranking()
	racing := ranking[s.placed:]
	if slices.ContainsFunc(racing, func(seat uint8) bool { return s.Turns[seat] != s.Turns[racing[0]] }) {
		return
	}
	clearOf := 0
	for clearOf+1 < len(racing) && !s.AreLevel(racing[clearOf], racing[clearOf+1]) {
		clearOf++
	}
	if clearOf+1 == len(racing) {
		clearOf++
	} else if clearOf == 0 || s.Rules.Places {
		return
	}
	s.timing = timedOut
	s.placed = uint8(copy(s.order[:], ranking[:int(s.placed)+clearOf]))
}
