package people

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// NoSeat stands in for the seat of someone who is on no side.
const NoSeat = -1

// ErrFull refuses one more member.
var ErrFull = errors.New("the side is full")

// SeatOf returns the side that someone is on, or NoSeat.
func SeatOf(sides []Side, person Person) int {
	return slices.IndexFunc(sides, func(side Side) bool { return side.Has(person) })
}

// Placed returns everyone who is on a side.
func Placed(sides []Side) []Person {
	var all []Person
	for _, side := range sides {
		all = append(all, side.Members...)
	}
	return all
}

// Move returns sides, of at most a size, with someone in a seat or in NoSeat. A computer gives its seat up.
func Move(sides []Side, person Person, seat, size int) ([]Side, error) {
	from := SeatOf(sides, person)
	switch {
	case from == seat:
		return sides, nil
	case seat != NoSeat && len(sides[seat].Members) >= size:
		return sides, ErrFull
	}
	sides = Clone(sides)
	if from != NoSeat {
		sides[from].Members = slices.DeleteFunc(sides[from].Members, person.Is)
	}
	if seat != NoSeat {
		sides[seat].Computer = ""
		sides[seat].Members = append(sides[seat].Members, person)
	}
	return sides, nil
}

// Deal shares some people out evenly and at random, in place of the sides' members. Computers give up
// their seats until there are two teams, and space for all. Whoever still does not fit is left out.
// A deal that moves nobody would look like a dead button, so it is dealt again.
func Deal(sides []Side, some []Person, size int, random *rand.Rand) (dealt []Side) {
	const tries = 32 // one person on the one seat cannot be moved
	hasMoved := func(person Person) bool { return SeatOf(dealt, person) != SeatOf(sides, person) }
	for range tries {
		dealt = dealOnce(sides, some, size, random)
		if slices.ContainsFunc(some, hasMoved) {
			break
		}
	}
	return dealt
}

func dealOnce(sides []Side, some []Person, size int, random *rand.Rand) []Side {
	sides = Afresh(sides)
	some = slices.DeleteFunc(slices.Clone(some), Person{}.Is)
	var seats []int
	for _, ofPeople := range []bool{true, false} {
		for seat, side := range sides {
			isNeeded := len(seats) < min(2, len(some)) || len(seats)*size < len(some)
			if side.IsPerson() == ofPeople && (ofPeople || isNeeded) {
				seats = append(seats, seat)
			}
		}
	}
	for _, seat := range seats {
		sides[seat] = Side{Name: sides[seat].Name}
	}
	random.Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	for i, drawn := range random.Perm(len(some))[:min(len(some), len(seats)*size)] {
		side := &sides[seats[i%len(seats)]]
		side.Members = append(side.Members, some[drawn])
	}
	return sides
}

// Reseat returns the sides of a game under way as wanted. Each has taken so many turns, which stay whose they were.
func Reseat(sides, wanted []Side, turns func(seat int) int) []Side {
	sides = Clone(sides)
	for seat := range min(len(sides), len(wanted)) {
		if !slices.Equal(sides[seat].Members, wanted[seat].Members) {
			sides[seat] = sides[seat].WithMembers(wanted[seat].Named(), turns(seat))
		}
		sides[seat].Computer, sides[seat].Name = wanted[seat].Computer, wanted[seat].Name
	}
	return sides
}
