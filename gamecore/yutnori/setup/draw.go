package setup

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
	options = options.Clone()
	people = people[:min(len(people), MaxPeople)]
	var seats []int
	for seat, side := range options.Sides {
		if side.IsPerson() {
			seats = append(seats, seat)
		}
	}
	for seat := 0; len(seats)*yutnori.MaxMembers < len(people); seat++ {
		if seat == len(options.Sides) {
			options.Sides = append(options.Sides, yutnori.Side{})
		} else if options.Sides[seat].IsPerson() {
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
// a place. With maySeat, full teams make a computer give up its seat, or add a seat.
func Join(options yutnori.Options, name string, maySeat bool) (yutnori.Options, bool) {
	options = options.Clone()
	smallest, size := -1, yutnori.MaxMembers
	for seat, side := range options.Sides {
		if side.IsPerson() && len(side.Members) < size {
			smallest, size = seat, len(side.Members)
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
	side.Members = append(side.Members, name)
	return options, true
}

func isComputer(side yutnori.Side) bool { return !side.IsPerson() }

// Members returns everyone in the teams that people play.
func Members(options yutnori.Options) (names []string) {
	for _, side := range options.Sides {
		if side.IsPerson() {
			names = append(names, side.Members...)
		}
	}
	return names
}

// Redraw deals the members anew, over two teams at least: if need be, one takes a computer's seat.
func Redraw(options yutnori.Options, random *rand.Rand) yutnori.Options {
	people := Members(options)
	options = options.Clone()
	if len(slices.DeleteFunc(slices.Clone(options.Sides), isComputer)) < 2 {
		options.Sides[slices.IndexFunc(options.Sides, isComputer)].Computer = yutnori.Person
	}
	return DrawTeams(options, people, random)
}
