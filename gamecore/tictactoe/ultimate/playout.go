package ultimate

import "madang/gamecore/tictactoe/xo"

// Points are counted in halves, so that a draw is a whole number.
const drawn, won = 1, 2

// dice is a SplitMix64 generator, which is small enough to be inlined.
type dice uint64

func (d *dice) roll() uint32 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	return uint32((z ^ z>>30) * 0xbf58476d1ce4e5b9 >> 32)
}

// lots lists the places of each set, so that one is drawn without a loop. It never changes.
var lots = func() (lots [xo.AllNine + 1]lot) {
	for set := range xo.AllNine + 1 {
		for place := range set.All {
			lots[set].places[lots[set].count] = uint8(place)
			lots[set].count++
		}
	}
	return lots
}()

type lot struct {
	places [15]uint8
	count  uint8
}

// pick draws a place from a set that is not empty.
func pick(set xo.Nine, chance uint16) int {
	l := &lots[set&xo.AllNine]
	return int(l.places[uint32(chance)*uint32(l.count)>>16])
}

// playOut plays to the end, and returns the points of the side that was to move. In order, each side tries to win the
// game, not to send the other to a win, to take a small board, and not to give a free choice. The rest is chance.
func (p *Position) playOut(d *dice) int {
	for points := won; p.lit != 0; points = won - points {
		if p.canWin() {
			return points
		}
		me, chance := p.seat&1, d.roll()
		small := pick(prefer(p.lit, p.ripe[me]), uint16(chance))
		spots := p.free(small)
		if danger := p.decisive(me ^ 1); danger != 0 {
			spots = prefer(spots, ^(danger | p.closed))
		}
		spots = prefer(spots, p.marks[me][small].Completing())
		spots = prefer(spots, ^p.closed)
		p.play(small, pick(spots, uint16(chance>>16)))
	}
	return drawn
}

// prefer narrows a set to the wanted places, unless it has none of them.
func prefer(set, wanted xo.Nine) xo.Nine { return set & (wanted | ^allIfAny(set&wanted)) }

// promise says how much of the search a move deserves at first sight, where 1 is the usual share.
func (p *Position) promise(small, spot int) float32 {
	promise := float32(1)
	if p.marks[p.seat][small].Completing().Has(spot) {
		promise += 0.5 // it takes a board
	}
	switch {
	case p.closed.Has(spot):
		promise -= 0.5 // it gives a free choice
	case p.ripe[p.seat^1].Has(spot):
		promise -= 0.25 // it gives a board away
	}
	return promise
}
