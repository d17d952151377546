package yutgame

import (
	"math"
	"time"

	"madang/gamecore/yutnori"
)

func (definition) TimeLimit(o options, s state) (time.Duration, move) {
	if !s.OnTheClock() {
		return 0, yutnori.TimeUp
	}
	return time.Duration(o.Minutes) * time.Minute, yutnori.TimeUp
}

// sprint returns the move that leaves the side in turn furthest ahead once its throws are spent, which is all that
// counts in the last round. It looks at only so many moves in a row, as real sticks can fill a bank.
func sprint(p yutnori.Position, depth int) (best move, lead int) {
	lead = math.MinInt
	for _, m := range p.AppendMoves(nil) {
		next, _ := p.Apply(m) // it is legal
		reached := leadOf(next, p.Seat)
		if depth > 1 && next.Seat == p.Seat && next.Phase == yutnori.Moving {
			_, reached = sprint(next, depth-1)
		}
		if reached > lead {
			best, lead = m, reached
		}
	}
	return best, lead
}

func leadOf(p yutnori.Position, seat uint8) int {
	if p.HasFinished(seat) {
		return math.MaxInt
	}
	lead := math.MaxInt - 1
	for rival := range p.Sides {
		if rival != seat && !p.HasFinished(rival) {
			lead = min(lead, p.Progress(seat)-p.Progress(rival))
		}
	}
	return lead
}
