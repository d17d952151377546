package yutvalue

import "madang/gamecore/yutnori"

// relay is how a side fares on a marked board with nobody in its way, if it moves one stack
// until that has finished, and only then enters a waiting piece. Unlike a race, it
// knows what a twin saves, and that a pit costs a stack more than a piece.
type relay struct {
	// throws is what is needed from each place, by the pieces that ride on the first and by those waiting.
	throws [places][yutnori.MaxPieces][yutnori.MaxPieces]float32
	// onPit and onTwin are the throws that must take a piece into a pit, and that can take it to a twin.
	onPit, onTwin [places]shots
}

func newRelay(rules yutnori.Rules, ways *ways) *relay {
	var r relay
	for from := range ways {
		for throw, ends := range ways[from] {
			for _, end := range ends {
				if end.isTwin {
					r.onTwin[from] |= 1 << throw
				}
			}
			if len(ends) == 1 && ends[0].At == yutnori.Waiting {
				r.onPit[from] |= 1 << throw
			}
		}
	}
	odds := oddsUnder(rules)
	for others := range yutnori.MaxPieces {
		for range sweeps {
			for from := places - 1; from >= 0; from-- {
				for riding := range others + 1 {
					r.throws[from][riding][others-riding] = r.average(&ways[from], odds, from, riding, others-riding)
				}
			}
		}
	}
	return &r
}

func (r *relay) average(ends *[throwKinds][]landing, odds throwOdds, from, riding, waiting int) (throws float32) {
	if from == int(yutnori.Finished) {
		return r.fresh(waiting)
	}
	for throw := range ends {
		best := r.throws[from][riding][waiting]
		for i, end := range ends[throw] {
			if after := r.after(end, riding, waiting); i == 0 || after < best {
				best = after
			}
		}
		throws += odds[throw] * (1 + best)
	}
	return throws
}

func (r *relay) after(end landing, riding, waiting int) float32 {
	switch {
	case end.At == yutnori.Waiting:
		return r.fresh(1 + riding + waiting)
	case end.isTwin && waiting > 0:
		return r.throws[place(end.Piece)][riding+1][waiting-1]
	}
	return r.throws[place(end.Piece)][riding][waiting]
}

// fresh is what so many waiting pieces need.
func (r *relay) fresh(waiting int) float32 {
	if waiting == 0 {
		return 0
	}
	return r.throws[yutnori.Waiting][0][waiting-1]
}

// alone is what a stack needs by itself.
func (r *relay) alone(s stack) float32 { return r.throws[s.place][s.size-1][0] }

// saving is what the waiting pieces save by the twins ahead of a stack.
func (r *relay) saving(s stack, waiting int) float32 {
	return max(0, r.alone(s)+r.fresh(waiting)-r.throws[s.place][s.size-1][waiting])
}
