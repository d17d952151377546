package turnbased

import (
	"slices"

	"madang/gamecore/people"
	"madang/gamecore/record"
)

// Reseated returns a game's options with the sides as wanted. Past turns stay with those who took them.
func Reseated[O record.Options[S], S record.State[S, M], M record.Move](
	rules Definition[O, S, M], game *record.Record[O, S, M], wanted []people.Side,
) (O, error) {
	turns := func(seat int) int { return rules.Turns(game.State(), seat) }
	return rules.WithSides(game.Options(), people.Reseat(rules.Sides(game.Options()), wanted, turns))
}

// OpponentFace returns the face of a game's computer at a level. One that is only measured against is Chick.
func OpponentFace(levels []people.Level, level people.Level) people.Face {
	return people.Opponents()[max(0, slices.Index(levels, level))]
}

// ForGuests returns sides of which at least two are people's, so that a guest has one to take.
func ForGuests(sides []people.Side) []people.Side {
	sides = people.Clone(sides)
	free := len(slices.DeleteFunc(slices.Clone(sides), func(side people.Side) bool { return !side.IsPerson() }))
	for seat, side := range sides {
		if free < 2 && !side.IsPerson() {
			sides[seat].Computer = ""
			free++
		}
	}
	return sides
}
