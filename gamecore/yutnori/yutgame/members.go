package yutgame

import (
	"slices"

	"madang/gamecore/yutnori"
)

// nobody stands in a rota for someone who has left.
const nobody = -1

// Thrower returns which member of the side in turn throws, if that side is a team
// of people. A turn that was taken by someone who has since left is no member's.
func Thrower(options yutnori.Options, state yutnori.State) (member int, isTeam bool) {
	member = memberAt(options.Sides[state.Seat], state.Turns[state.Seat])
	return max(member, 0), member != nobody
}

func memberAt(side yutnori.Side, turn int) int {
	last := len(side.Rota) - 1
	switch {
	case !side.IsPerson() || len(side.Members) == 0:
		return nobody
	case last < 0:
		return turn % len(side.Members)
	case turn <= last:
		return side.Rota[turn]
	}
	return (side.Rota[last] + turn - last) % len(side.Members)
}

// Amend returns a game's options with the wanted names and members of the sides that
// people play. Past turns stay with those who took them, and whoever was to throw
// next still is, or else the next of those who stay.
func Amend(game *yutnori.Record, wanted yutnori.Options) yutnori.Options {
	options := game.Options().Clone()
	for seat, side := range wanted.Clone().Sides[:min(len(wanted.Sides), len(options.Sides))] {
		if old := options.Sides[seat]; old.IsPerson() {
			rota := rotaFor(old, side.Members, game.State().Turns[seat])
			options.Sides[seat] = yutnori.Side{Name: side.Name, Members: side.Members, Rota: rota}
		}
	}
	return options
}

// rotaFor returns the rota of a team that has new members after so many turns, or nil if plain rotation gives the same.
func rotaFor(old yutnori.Side, members []string, turns int) []int {
	if len(members) == 0 {
		return nil
	}
	moved := newIndexes(old.Members, members)
	now := func(turn int) int {
		if member := memberAt(old, turn); member != nobody {
			return moved[member]
		}
		return nobody
	}
	var rota []int
	for turn := range turns {
		rota = append(rota, now(turn))
	}
	next := nobody
	for later := 0; next == nobody && later < len(old.Members); later++ {
		next = now(turns + later)
	}
	rota = append(rota, max(next, 0))
	for turn, member := range rota {
		if member != turn%len(members) {
			return rota
		}
	}
	return nil
}

// newIndexes finds each old member among the new by name. In a team of the same
// size, a new name in the place of one that has gone is taken as a respelling.
func newIndexes(old, members []string) []int {
	indexes := slices.Repeat([]int{nobody}, len(old))
	for i, name := range old {
		for j, candidate := range members {
			if candidate == name && !slices.Contains(indexes, j) {
				indexes[i] = j
				break
			}
		}
	}
	for i := range indexes {
		if len(old) == len(members) && indexes[i] == nobody && !slices.Contains(indexes, i) {
			indexes[i] = i
		}
	}
	return indexes
}
