package room

import (
	"errors"
	"slices"

	"madang/gamecore/cup"
)

// Tournament is a room's part in one. The owner's app runs it: a room only keeps and tells what it is given.
type Tournament struct {
	Event *cup.Sheet `json:"event,omitempty"`
	// Fixture, unless empty, is the owner's tag for the room's game, which is then one of the event's.
	Fixture string `json:"fixture,omitempty"`
}

// Check says why a tournament cannot be shown.
func (t Tournament) Check() error {
	switch {
	case t.Event != nil:
		return t.Event.Validate()
	case t.Fixture != "":
		return errors.New("a fixture needs its event")
	}
	return nil
}

// IsFixtureReady tells whether a fixture need not wait in the lobby: each
// side has a computer or a phone that is there, and no guest has a team still to pick.
func (v View) IsFixtureReady() bool {
	isTeamless := func(guest Person) bool {
		hasThem := func(team cup.Team) bool { return slices.Contains(team.People, guest.Who) }
		return guest.Present && !slices.ContainsFunc(v.Event.Teams, hasThem)
	}
	isAwaited := func(seat Seat) bool {
		return seat.Computer == "" && !slices.ContainsFunc(seat.People, func(p Person) bool { return p.Present })
	}
	return !slices.ContainsFunc(v.Watchers, isTeamless) && !slices.ContainsFunc(v.Seats, isAwaited)
}
