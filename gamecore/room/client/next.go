package client

import (
	"bytes"

	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/turnbased"
)

// Between returns the opening of a game between some sides. A game with smaller teams takes the first of each.
func Between[O record.Options[S], S record.State[S, M], M record.Move](
	rules turnbased.Definition[O, S, M], options O, sides []people.Side,
) (room.Opening, error) {
	sides = people.Afresh(sides)
	for seat, side := range sides {
		sides[seat].Members = side.Members[:min(len(side.Members), rules.SideSize())]
	}
	seated, err := rules.WithSides(options, sides)
	if err != nil {
		return room.Opening{}, err
	}
	game, err := record.New[O, S, M](seated, 0)
	if err != nil {
		return room.Opening{}, err
	}
	return room.OpeningOf(game), nil
}

// Next returns the game that follows another, by the same rules. The score goes on while the sides stay.
func Next[O record.Options[S], S record.State[S, M], M record.Move](
	rules turnbased.Definition[O, S, M], game *record.Record[O, S, M], sides []people.Side,
) (room.Opening, error) {
	options := game.Options()
	switch isSame := bytes.Equal(room.Encode(people.Afresh(rules.Sides(options))), room.Encode(sides)); {
	case isSame && rules.Decided(game.State()):
		options = rules.Rematch(game)
		sides = rules.Sides(options)
	case !isSame:
		options = rules.Follow(nil, options, false)
	}
	return Between(rules, options, sides)
}
