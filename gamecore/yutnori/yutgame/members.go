package yutgame

import (
	"madang/gamecore/people"
	"madang/gamecore/yutnori"
)

// Thrower returns whose go it is in the side in turn, or nobody if that is no team of people.
func Thrower(options yutnori.Options, state yutnori.State) people.Person {
	if side := options.Sides[state.Seat]; side.IsPerson() {
		return side.PlayerAt(state.Turns[state.Seat])
	}
	return people.Person{}
}
