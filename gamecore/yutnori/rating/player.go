package rating

import (
	"strings"

	"madang/gamecore/history"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
)

// player is who made a choice.
type player struct {
	Seat uint8 `json:"seat"`
	// Name is empty for the device's owner, and for someone Unknown.
	Name    string `json:"name,omitempty"`
	Unknown bool   `json:"unknown,omitempty"`
}

// table is who sat where in a game. The first release filed no lineup.
type table struct {
	options yutnori.Options
	lineup  *history.Lineup
}

func (t table) isPerson(seat uint8) bool { return t.options.Sides[seat].Computer == yutnori.Person }

// isHere tells whether people played a seat at this device.
func (t table) isHere(seat uint8) bool {
	isElsewhere := t.lineup != nil && int(seat) < len(t.lineup.Sides) && t.lineup.Sides[seat].Elsewhere
	return t.isPerson(seat) && !isElsewhere
}

// isAloneHere tells whether a seat is the only one that was played at this device.
func (t table) isAloneHere(seat uint8) bool {
	for other := range uint8(len(t.options.Sides)) {
		if t.isHere(other) != (other == seat) {
			return false
		}
	}
	return true
}

// playerIn tells who is in turn: in a team, the member whose turn has come round.
func (t table) playerIn(state yutnori.State) player {
	side := t.options.Sides[state.Seat]
	if len(side.Members) == 0 {
		name := strings.TrimSpace(side.Name)
		return player{Seat: state.Seat, Name: name, Unknown: name == "" && !t.isAloneHere(state.Seat)}
	}
	var name string
	if member, isMember := flow.Thrower(t.options, state); isMember {
		name = strings.TrimSpace(side.Members[member])
	}
	return player{Seat: state.Seat, Name: name, Unknown: name == ""}
}
