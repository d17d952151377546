package yutvalue

import "madang/gamecore/yutnori"

// Contest is the race for the next place, as a game of its own between the sides
// that have not finished. It has the same moves as the game that it is part of.
type Contest struct {
	yutnori.Position
	// seats holds each of its sides' seat in the whole game.
	seats [yutnori.MaxSides]uint8
}

// ContestIn returns the race that is on in p. Until a side has finished, that is the game itself.
func ContestIn(p *yutnori.Position) Contest {
	c := Contest{Position: yutnori.Position{Rules: p.Rules, Phase: p.Phase, Bank: p.Bank}}
	c.Rules.Places = false
	for seat := range p.Sides {
		if seat == p.Seat {
			c.Seat = c.Sides
		} else if p.HasFinished(seat) {
			continue
		}
		c.Pieces[c.Sides] = p.Pieces[seat]
		c.seats[c.Sides] = seat
		c.Sides++
	}
	return c
}

// BySeat puts the contest's chances in the seats of the whole game.
func (c *Contest) BySeat(chances [yutnori.MaxSides]float64) (bySeat [yutnori.MaxSides]float64) {
	for side, seat := range c.seats[:c.Sides] {
		bySeat[seat] = chances[side]
	}
	return bySeat
}
