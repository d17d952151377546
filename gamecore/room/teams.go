package room

import (
	"slices"

	"madang/gamecore/people"
)

// Teams returns a game's sides with the guests who have joined them.
func Teams(sides []people.Side, seats []Seat) []people.Side {
	sides = people.Clone(sides)
	for i, seat := range seats {
		if team := people.AllNamed(seat.Team...); len(seat.People) > 0 && !slices.Equal(team, sides[i].Members) {
			sides[i].Members, sides[i].Rota = team, nil
		}
	}
	return sides
}
