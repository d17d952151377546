package yutvalue

import "madang/gamecore/yutnori"

// race is how a lone piece fares with nobody in its way.
type race struct {
	// throws is the number of throws that it needs to finish from each place, on average.
	throws [places]float32
	// next is the best place that each throw takes it to.
	next [places][throwKinds]uint8
}

// sweeps is enough to settle a race on a plain board. The networks learned from so many on every board.
const sweeps = 30

func newRace(rules yutnori.Rules, ways *ways) *race {
	var r race
	odds := oddsUnder(rules)
	for range sweeps {
		r.sweep(ways, &odds)
	}
	return &r
}

// sweep improves every place's figure once.
func (r *race) sweep(ways *ways, odds *throwOdds) {
	for from := places - 1; from >= 0; from-- {
		var throws float32
		for throw := range yutnori.Nak {
			best := from
			for i, end := range ways[from][throw] {
				if i == 0 || r.throws[place(end.Piece)] < r.throws[best] {
					best = place(end.Piece)
				}
			}
			r.next[from][throw] = uint8(best)
			throws += odds[throw] * (1 + r.throws[best])
		}
		if from != int(yutnori.Finished) {
			r.throws[from] = throws
		}
	}
}

// length is roughly the number of throws that a side needs to finish, after it
// has spent each forward throw of the bank where it gains most. A stack runs as one.
func (r *race) length(side []yutnori.Piece, bank *yutnori.Bank) (throws float32) {
	var buffer [yutnori.MaxPieces]uint8
	runners := buffer[:0]
	for i, piece := range side {
		if i == 0 || piece.At == yutnori.Waiting || piece != side[i-1] {
			runners = append(runners, uint8(place(piece)))
		}
	}
	for throw := yutnori.Mo; throw >= yutnori.Do; throw-- {
		for range min(bank[throw], mostRepeats) {
			r.spend(runners, throw)
		}
	}
	for _, at := range runners {
		throws += r.throws[at]
	}
	return throws
}

func (r *race) spend(runners []uint8, throw yutnori.Throw) {
	gain := func(at uint8) float32 { return r.throws[at] - r.throws[r.next[at][throw]] }
	best := 0
	for i, at := range runners {
		if gain(at) > gain(runners[best]) {
			best = i
		}
	}
	runners[best] = r.next[runners[best]][throw]
}

// setback is what a capture costs a stack, in throws, counting the one that the captor earns.
func (r *race) setback(place, size int) float32 {
	return 1 + float32(size)*r.throws[yutnori.Waiting] - r.throws[place]
}

// Race counts in throws how far pieces have to go, with nobody in their way.
type Race struct{ race *race }

// NewRace returns the race under some rules. It counts the throws that stay on the mat.
func NewRace(rules yutnori.Rules) Race {
	rules.Pieces, rules.Nak, rules.Places = 1, false, false
	// Many pits take many more sweeps. The limit is for a place that no piece can reach, or finish from.
	const mostSweeps = 5000
	var r race
	ways, odds := newWays(rules), oddsUnder(rules)
	for range mostSweeps {
		before := r.throws
		r.sweep(ways, &odds)
		if r.throws == before {
			break
		}
	}
	return Race{&r}
}

// Throws is the sum of what each pile of a side needs on average.
func (r Race) Throws(side []yutnori.Piece) float64 {
	return float64(r.race.length(side, &yutnori.Bank{}))
}

// Setback is what a capture costs a stack, counting the throw that the captor earns.
func (r Race) Setback(piece yutnori.Piece, size int) float64 {
	return float64(r.race.setback(place(piece), size))
}
