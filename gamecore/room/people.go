package room

import (
	"cmp"
	"slices"

	"madang/gamecore/people"
)

// Watching stands in for the seat of someone who has none.
const Watching = people.NoSeat

// Seat is a side, and the guests who have joined it by phone.
type Seat struct {
	Name     string `json:"name,omitempty"`
	Computer string `json:"computer,omitempty"`
	// Face is that of a computer that has the side to itself.
	Face people.Face `json:"face,omitempty"`
	// Team is who throws in rotation, with their Faces. A finished game keeps those who played it.
	Team   []string      `json:"team,omitempty"`
	Faces  []people.Face `json:"faces,omitempty"`
	People []Person      `json:"people"`
	// Open tells whether the seat takes one more person now.
	Open bool `json:"open"`
	// Hosted tells that the side is the owner's.
	Hosted bool `json:"hosted,omitempty"`
	// StandIn tells that the Computer only stands in for the side's people.
	StandIn bool `json:"standIn,omitempty"`
	// Aided tells that the computer has moved for the side's people in this game.
	Aided bool `json:"aided,omitempty"`
	// Late tells that no guest is on the side, and that its first move was not the owner's.
	Late bool `json:"late,omitempty"`
}

// Person is someone in the room.
type Person struct {
	ID      int    `json:"id"`
	Name    string `json:"name"`
	Present bool   `json:"present"`
	// Who is their ID in records.
	Who  people.ID   `json:"who"`
	Face people.Face `json:"face"`
	// Seat is nil for one who watches.
	Seat *int `json:"seat,omitempty"`
	// Wins counts the room's games that they have won.
	Wins int `json:"wins,omitempty"`
	// StandIn tells that the computer takes their turns.
	StandIn bool `json:"standIn,omitempty"`
	// Late tells that they were not on their side at its first move.
	Late bool `json:"late,omitempty"`
	// Barred tells that they were removed, and take no seat but from the owner.
	Barred bool `json:"barred,omitempty"`
	// Claimed tells that another browser asks for their place, and Handovers counts the times that one got it.
	Claimed   bool `json:"claimed,omitempty"`
	Handovers int  `json:"handovers,omitempty"`
}

// Member returns the person as games know them.
func (p Person) Member() people.Person { return people.Named(p.Name).With(p.Who, p.Face) }

// Guests returns everyone who has a phone.
func (v View) Guests() []Person {
	var guests []Person
	for _, seat := range v.Seats {
		guests = append(guests, seat.People...)
	}
	return append(guests, v.Watchers...)
}

// Everyone returns the guests, and then the others.
func (v View) Everyone() []Person { return append(v.Guests(), v.Others...) }

// Find returns someone by their ID in the room.
func (v View) Find(id int) (Person, bool) {
	everyone := v.Everyone()
	if i := slices.IndexFunc(everyone, func(p Person) bool { return p.ID == id }); i >= 0 {
		return everyone[i], true
	}
	return Person{}, false
}

// SeatOf returns a guest's seat or Watching, and whether they are in the room.
func (v View) SeatOf(person int) (seat int, found bool) {
	isThem := func(p Person) bool { return p.ID == person }
	for seat := range v.Seats {
		if slices.ContainsFunc(v.Seats[seat].People, isThem) {
			return seat, true
		}
	}
	return Watching, slices.ContainsFunc(v.Watchers, isThem)
}

// Known returns someone by the ID that games know them by.
func (v View) Known(member people.Person) (Person, bool) {
	everyone := v.Everyone()
	if i := slices.IndexFunc(everyone, func(p Person) bool { return p.Member().Is(member) }); i >= 0 {
		return everyone[i], true
	}
	return Person{}, false
}

// InTurn returns the guest whose go it is, if it is one's.
func (v View) InTurn() (Person, bool) {
	for _, guest := range v.Guests() {
		if v.GuestActs(guest.ID) && guest.Name == v.Thrower {
			return guest, true
		}
	}
	return Person{}, false
}

// Sides returns the sides as they are seated now, which in a finished game need not be those who played it.
func (v View) Sides() []people.Side {
	sides := make([]people.Side, len(v.Seats))
	for seat, told := range v.Seats {
		side := &sides[seat]
		side.Name = told.Name
		if !told.StandIn {
			side.Computer = people.Level(told.Computer)
		}
		for _, person := range v.Everyone() {
			if person.Seat != nil && *person.Seat == seat {
				side.Members = append(side.Members, person.Member())
			}
		}
		slices.SortStableFunc(side.Members, func(a, b people.Person) int {
			return cmp.Compare(uint(slices.Index(told.Team, a.Name)), uint(slices.Index(told.Team, b.Name)))
		})
	}
	return sides
}

// IsUnderWay tells whether the game has begun, and has no result yet.
func (v View) IsUnderWay() bool { return len(v.Moves) > 0 && v.Turn != nil && v.Winner == nil }

// Playing returns those who are here to play: the guests, and whoever has a seat.
func (v View) Playing() []people.Person {
	var playing []people.Person
	for _, person := range v.Everyone() {
		if _, hasPhone := v.SeatOf(person.ID); hasPhone && !person.Barred || person.Seat != nil {
			playing = append(playing, person.Member())
		}
	}
	return playing
}
