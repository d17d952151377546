// Package roomrules is yutnori in a room: what its seats are, and what to draw.
package roomrules

import (
	"time"

	"madang/gamecore/room"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
)

// New returns yutnori's part of a room.
func New() room.Rules[yutnori.Options, yutnori.State, yutnori.Move] { return rules{} }

type rules struct{ flow.Flow }

func (rules) SideSize() int       { return yutnori.MaxMembers }
func (rules) Beat() time.Duration { return 1600 * time.Millisecond }

func (rules) Member(options yutnori.Options, state yutnori.State) int {
	member, _ := flow.Thrower(options, state)
	return member
}

func (rules) Sides(options yutnori.Options) []room.Side {
	var sides []room.Side
	for _, side := range options.Sides {
		told := room.Side{Name: side.Name, Computer: string(side.Computer)}
		if side.IsPerson() {
			told.Team = side.Members
		}
		sides = append(sides, told)
	}
	return sides
}

func (rules) WithComputer(options yutnori.Options, seat int, computer bool) (yutnori.Options, error) {
	options = options.Clone()
	options.Sides[seat].Computer = yutnori.Person
	if computer {
		options.Sides[seat].Computer = yutnori.Skilled
	}
	return options, nil
}

// WithTeams calls a side with no name and one guest after that guest.
func (rules) WithTeams(options yutnori.Options, seats []room.Seat) yutnori.Options {
	options = options.Clone()
	for i, seat := range seats {
		switch side := &options.Sides[i]; {
		case len(seat.People) == 0:
		case len(seat.Team) == 1 && side.Name == "":
			*side = yutnori.Side{Name: seat.Team[0]}
		default:
			side.Members, side.Rota = seat.Team, nil
		}
	}
	return options
}

func (rules) Choices(state yutnori.State) []yutnori.Move {
	if state.Phase != yutnori.Throwing {
		return state.AppendMoves(nil)
	}
	var throws []yutnori.Move
	for throw, weight := range state.Rules.Odds() {
		if weight > 0 {
			throws = append(throws, yutnori.Move{Throw: yutnori.Throw(throw)})
		}
	}
	return throws
}
