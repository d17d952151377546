package ultimate

import "madang/gamecore/tictactoe/xo"

// Points are counted in halves, so that a draw is a whole number.
const lost, drawn, won = 0, 1, 2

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

// playOut plays to the end, and returns the points of the side that was to move. Each side wins the game if it
// can, takes a small board if it can, and does not send the other to a win. Beyond that it plays at random.
func (p *Position) playOut(d *dice) int {
	for points := won; p.lit != 0; points = won - points {
		if p.canWin() {
			return points
		}
		me, chance := p.seat&1, d.roll()
		boards := p.lit
		if ripe := boards & p.ripe[me]; ripe != 0 && Tune[0] > 0 {
			boards = ripe
		}
		small := pick(boards, uint16(chance))
		spots := p.free(small)
		if danger := p.decisive(me ^ 1); danger != 0 && Tune[1] > 0 {
			spots = prefer(spots, ^(danger | p.closed))
		}
		if Tune[0] > 0 {
			spots = prefer(spots, p.marks[me][small].Completing())
		}
		if Tune[2] > 0 {
			spots = prefer(spots, ^p.closed)
		}
		if Tune[3] > 0 {
			spots = prefer(spots, ^p.ripe[me^1])
		}
		p.play(small, pick(spots, uint16(chance>>16)))
	}
	return drawn
}

var Tune = [5]float32{1, 1, 1, 0, 0.4}

// prefer narrows a set to the wanted places, unless it has none of them.
func prefer(set, wanted xo.Nine) xo.Nine { return set & (wanted | ^allIfAny(set&wanted)) }
