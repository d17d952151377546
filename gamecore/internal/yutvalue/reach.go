package yutvalue

import (
	"math/bits"

	"madang/gamecore/yutnori"
)

const (
	throwKinds = int(yutnori.Nak)
	allThrows  = 1<<throwKinds - 1
)

// shots is a set of ways to land on a station. Its lowest six bits are the
// single throws that do it. Each further six belong to one throw in hand, and
// are the throws that do it together with that one.
type shots uint64

func (s shots) with(inHand yutnori.Throw) shots {
	return s >> (throwKinds * (1 + int(inHand))) & allThrows
}

func pairShot(inHand, throw yutnori.Throw) shots {
	return 1 << (throwKinds*(1+int(inHand)) + int(throw))
}

// reach holds the shots of a piece in each place at each station.
type reach [places][yutnori.Finished + 1]shots

func newReach(ways *ways) *reach {
	var r reach
	for from := range r {
		for first := range yutnori.Nak {
			for _, stop := range ways[from][first] {
				r[from][stop.At] |= 1 << first
				for second := range yutnori.Nak {
					for _, end := range ways[place(stop.Piece)][second] {
						r[from][end.At] |= pairShot(first, second) | pairShot(second, first)
					}
				}
			}
		}
	}
	return &r
}

// throwOdds are the chances of the throws.
type throwOdds [throwKinds]float32

func oddsUnder(rules yutnori.Rules) (odds throwOdds) {
	weights := rules.Odds()
	for throw := range odds {
		odds[throw] = float32(weights[throw]) * (1.0 / yutnori.OddsTotal)
	}
	return odds
}

func (o *throwOdds) ofAny(throws shots) (chance float32) {
	for ; throws != 0; throws &= throws - 1 {
		chance += o[bits.TrailingZeros8(uint8(throws))]
	}
	return chance
}

// ofLanding is roughly the chance that a side with these shots and this bank
// lands on the station in its turn. It counts moves of up to two throws.
func (o *throwOdds) ofLanding(s shots, bank *yutnori.Bank) float32 {
	if s == 0 {
		return 0
	}
	direct := s & allThrows
	for inHand := range yutnori.Nak {
		if bank[inHand] > 0 {
			if direct&(1<<inHand) != 0 {
				return 1
			}
			direct |= s.with(inHand)
		}
	}
	chance := o.ofAny(direct)
	for long := yutnori.Yut; long <= yutnori.Mo; long++ {
		if direct&(1<<long) == 0 {
			chance += o[long] * o.ofAny(direct|s.with(long))
		}
	}
	return chance
}
