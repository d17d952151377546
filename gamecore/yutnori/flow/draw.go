package flow

import (
	"math/rand/v2"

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
