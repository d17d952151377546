// Package setup makes the choices before a game of yutnori: seats, teams, house rules, marks and positions.
package setup

import (
	"fmt"
	"slices"

	"madang/gamecore/people"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

// spareSides holds the side that was last seen in each seat. One that is seated
// again stays here too, as the options that seat it may never be saved.
type spareSides [yutnori.MaxSides]*yutnori.Side

func (s spareSides) Validate() error {
	for seat, side := range s {
		if side == nil {
			continue
		}
		options := yutnori.Options{Rules: yutnori.Standard(), Sides: []yutnori.Side{*side, {}}}
		if _, err := options.Start(0); err != nil {
			return fmt.Errorf("seat %d: %w", seat+1, err)
		}
	}
	return nil
}

var spareSidesFile = store.Document[spareSides]{Name: "yutnori.spare-sides.json", Version: 2}

// Reseat returns options for another number of sides. Those left out are kept in
// the store, and come back with their names when there is a seat again.
func Reseat(s *store.Store, options yutnori.Options, count int) yutnori.Options {
	spare := spareSidesFile.Load(s, func() spareSides { return spareSides{} })
	seated := options.Clone().Sides
	for seat := range seated {
		spare[seat] = &seated[seat]
	}
	options.Sides, options.First = nil, 0
	for seat := range count {
		if spare[seat] == nil {
			spare[seat] = &yutnori.Side{Computer: options.Sides[seat-1].Computer}
		}
		side := *spare[seat]
		if seat >= len(seated) { // its members may have joined other sides since
			side.Members = slices.DeleteFunc(slices.Clone(side.Members), func(member people.Person) bool {
				return people.SeatOf(options.Sides, member) != people.NoSeat
			})
		}
		options.Sides = append(options.Sides, side)
	}
	file := spareSidesFile
	if !slices.ContainsFunc(spare[:], func(side *yutnori.Side) bool { return side != nil && side.IsLarge() }) {
		file.Version = 1
	}
	file.Save(s, spare)
	return options
}

// WithPlayers returns a set-up with the names and members of the sides that people play in a game.
func WithPlayers(options, game yutnori.Options) yutnori.Options {
	options = options.Clone()
	for seat, side := range game.Sides[:min(len(game.Sides), len(options.Sides))] {
		if side.IsPerson() {
			options.Sides[seat].Name, options.Sides[seat].Members = side.Name, side.Named()
		}
	}
	return options
}

// SamePlayers tells whether two games have the same names and members in each seat.
func SamePlayers(a, b yutnori.Options) bool {
	return slices.EqualFunc(a.Sides, b.Sides, func(x, y yutnori.Side) bool {
		return x.Name == y.Name && slices.Equal(x.Named(), y.Named())
	})
}

// SameSeats tells whether two games have as many seats, and people in the same ones.
func SameSeats(a, b yutnori.Options) bool {
	return slices.EqualFunc(a.Sides, b.Sides, func(x, y yutnori.Side) bool { return x.IsPerson() == y.IsPerson() })
}
