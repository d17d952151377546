package flow

import (
	"math/rand/v2"
	"slices"

	"madang/gamecore/yutnori"
)

// MaxPeople is the most people that a game can seat.
const MaxPeople = yutnori.MaxSides * yutnori.MaxMembers

// DrawTeams deals the first MaxPeople people evenly and at random over the sides
// that people play. If those cannot hold them, computers give up their seats, and
// then seats are added.
func DrawTeams(options yutnori.Options, people []string, random *rand.Rand) yutnori.Options {
	options = Clone(options)
	people = people[:min(len(people), MaxPeople)]
	var seats []int
	for seat, side := range options.Sides {
		if side.Computer == yutnori.Person {
			seats = append(seats, seat)
		}
	}
	for seat := 0; len(seats)*yutnori.MaxMembers < len(people); seat++ {
		if seat == len(options.Sides) {
			options.Sides = append(options.Sides, yutnori.Side{})
		} else if options.Sides[seat].Computer == yutnori.Person {
			continue
		}
		seats = append(seats, seat)
	}
	for _, seat := range seats {
		options.Sides[seat] = yutnori.Side{Name: options.Sides[seat].Name}
	}
	random.Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	for i, person := range random.Perm(len(people)) {
		side := &options.Sides[seats[i%len(seats)]]
		side.Members = append(side.Members, people[person])
	}
	return options
}

// Join puts someone in the smallest team of people, and tells whether there was
// room. With maySeat, full teams make a computer give up its seat, or add a seat.
func Join(options yutnori.Options, name string, maySeat bool) (yutnori.Options, bool) {
	options = Clone(options)
	smallest, size := -1, yutnori.MaxMembers
	for seat, side := range options.Sides {
		if side.Computer == yutnori.Person && len(side.Members) < size {
			smallest, size = seat, len(side.Members)
		}
	}
	if smallest < 0 && maySeat {
		smallest = slices.IndexFunc(options.Sides, func(side yutnori.Side) bool { return side.Computer != yutnori.Person })
	}
	if smallest < 0 && maySeat && len(options.Sides) < yutnori.MaxSides {
		smallest, options.Sides = len(options.Sides), append(options.Sides, yutnori.Side{})
	}
	if smallest < 0 {
		return options, false
	}
	side := &options.Sides[smallest]
	if side.Computer != yutnori.Person {
		*side = yutnori.Side{Name: side.Name}
	}
	side.Members = append(side.Members, name)
	return options, true
}
