package tictactoe

import (
	"cmp"

	"madang/gamecore/people"
	"madang/gamecore/stake"
)

// A remembered set-up holds both the last opponent and the last two people. Each way in takes its own part.

// Duel returns a game against the computer.
func (o Options) Duel() Options {
	o.Computer, o.ComputerMark = cmp.Or(o.Computer, Easy), cmp.Or(o.ComputerMark, O)
	o.Players = [2]people.Person{}
	o.Stake, o.First = stake.Stake{}, None
	return o
}

// Pair returns a game between two people at one screen.
func (o Options) Pair() Options {
	o.Computer, o.ComputerMark = Person, None
	o.First = None
	return o
}

// ForGuests returns a game for a room, with both marks free.
func (o Options) ForGuests() Options {
	o.Players = [2]people.Person{}
	return o.Pair()
}

// ForFixture returns a game for a tournament, which has a stake of its own.
func (o Options) ForFixture() Options {
	o.Stake = stake.Stake{}
	return o.ForGuests()
}

// Seating returns options in which the first members of two sides have X and O.
func (o Options) Seating(sides []people.Side) Options {
	for seat := range o.Players {
		o.Players[seat] = sides[seat].PlayerAt(0)
	}
	return o
}
