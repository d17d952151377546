package rating

import (
	"strings"

	"madang/gamecore/history"
	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

// player is who made a choice.
type player struct {
	Seat uint8 `json:"seat"`
	// Name is empty for the device's owner, and for someone Unknown.
	Name    string `json:"name,omitempty"`
	Unknown bool   `json:"unknown,omitempty"`
	// ID is empty where it follows from the name.
	ID people.ID `json:"id,omitempty"`
}

// in returns the player as a household knows them today. The device's owner is the zero Person.
func (p player) in(household *people.List) people.Person {
	if p.Name == "" {
		return people.Person{}
	}
	return household.Current(people.Named(p.Name).With(p.ID, ""))
}

// seating is who sat where in a game. The first release filed no lineup.
type seating struct {
	options yutnori.Options
	lineup  *history.Lineup
}

func (s seating) isPerson(seat uint8) bool { return s.options.Sides[seat].Computer == yutnori.Person }

func (s seating) filed(seat uint8) history.Side {
	if s.lineup == nil || int(seat) >= len(s.lineup.Sides) {
		return history.Side{}
	}
	return s.lineup.Sides[seat]
}

// isHere tells whether people played a seat at this device.
func (s seating) isHere(seat uint8) bool {
	return s.isPerson(seat) && !s.filed(seat).Elsewhere
}

// isAloneHere tells whether a seat is the only one that was played at this device.
func (s seating) isAloneHere(seat uint8) bool {
	for other := range uint8(len(s.options.Sides)) {
		if s.isHere(other) != (other == seat) {
			return false
		}
	}
	return true
}

// playerIn tells who is in turn: in a team, the member whose turn has come round.
func (s seating) playerIn(state yutnori.State) player {
	side := s.options.Sides[state.Seat]
	if len(side.Members) == 0 {
		name := strings.TrimSpace(side.Name)
		return player{Seat: state.Seat, Name: name, Unknown: name == "" && !s.isAloneHere(state.Seat)}
	}
	member := yutgame.Thrower(s.options, state)
	name := strings.TrimSpace(member.Name)
	who := player{Seat: state.Seat, Name: name, Unknown: name == ""}
	if !member.Is(people.Named(name)) {
		who.ID = member.ID
	}
	return who
}
