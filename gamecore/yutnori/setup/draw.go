package setup

import (
	"math/rand/v2"
	"slices"

	"madang/gamecore/people"

	"madang/gamecore/yutnori"
)

// MaxPeople is the most people that a game can seat.
const MaxPeople = yutnori.MaxSides * people.MaxMembers

// Join puts someone in the smallest team of people, and tells whether there was
// a place. With maySeat, full teams make a computer give up its seat, or add a seat.
func Join(options yutnori.Options, person people.Person, maySeat bool) (yutnori.Options, bool) {
	options = options.Clone()
	smallest, size := -1, people.MaxMembers
	for seat, side := range options.Sides {
		if side.IsPerson() && len(side.Named()) < size {
			smallest, size = seat, len(side.Named())
		}
	}
	if smallest < 0 && maySeat {
		smallest = slices.IndexFunc(options.Sides, isComputer)
	}
	if smallest < 0 && maySeat && len(options.Sides) < yutnori.MaxSides {
		smallest = len(options.Sides)
		options.Sides = append(options.Sides, yutnori.Side{})
	}
	if smallest < 0 {
		return options, false
	}
	side := &options.Sides[smallest]
	if !side.IsPerson() {
		*side = yutnori.Side{Name: side.Name}
	}
	side.Members = append(side.Named(), person)
	return options, true
}

func isComputer(side yutnori.Side) bool { return !side.IsPerson() }

// Members returns everyone in the teams that people play.
func Members(options yutnori.Options) (names []people.Person) {
	for _, side := range options.Sides {
		if side.IsPerson() {
			names = append(names, side.Named()...)
		}
	}
	return names
}

// Redraw deals the members anew.
func Redraw(options yutnori.Options, random *rand.Rand) yutnori.Options {
	options.Sides = people.Deal(options.Sides, Members(options), people.MaxMembers, random)
	return options
}
