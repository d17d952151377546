package client

import (
	"slices"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/store"
)

// Ticket is a device's way back into a room.
type Ticket struct {
	room.Link
	// ID tells apart the tickets of two copies of the app.
	ID string `json:"id,omitempty"`
	// Owner is the owner's token, and Guest the pass of a seat. The app may hold both.
	Owner string    `json:"owner,omitempty"`
	Guest room.Pass `json:"guest,omitzero"`
	// Key is the secret that the app joins with.
	Key string `json:"key,omitempty"`
	// Served is the address that the app listens on for its own room, and Shown the origin that guests are given.
	Served string `json:"served,omitempty"`
	Shown  string `json:"shown,omitempty"`
	// Used is about when the room was last played in.
	Used time.Time `json:"used,omitzero"`
	// Since is the first round whose last word has not been heard. Filed is the revision that History has of each.
	Since int         `json:"since,omitempty"`
	Filed map[int]int `json:"filed,omitempty"`
}

// Invitation returns the link to give to guests.
func (t Ticket) Invitation() room.Link {
	if t.Shown != "" {
		t.Origin = t.Shown
	}
	return t.Link
}

// Plays tells whether a seat is played on this device, if only by those of its people who have no phone.
func (t Ticket) Plays(v room.View, seat int) bool {
	mine, _ := v.SeatOf(t.Guest.Person)
	hasOthers := slices.ContainsFunc(v.Others, func(p room.Person) bool { return p.Seat != nil && *p.Seat == seat })
	isOwners := len(v.Seats[seat].People) == 0 && v.Seats[seat].Computer == "" || hasOthers
	return seat == mine || t.Owner != "" && isOwners
}

// ownSeats tells which seats have been played on this device from their first move.
func (t Ticket) ownSeats(v room.View) []bool {
	own := make([]bool, len(v.Seats))
	for i, seat := range v.Seats {
		cameLate := slices.ContainsFunc(seat.People,
			func(p room.Person) bool { return p.ID == t.Guest.Person && p.Late })
		own[i] = t.Plays(v, i) && !seat.Late && !cameLate
	}
	return own
}

// Memory is what an app keeps of rooms. Every change goes through Remember, so that two copies lose nothing.
type Memory struct {
	// Server is the address in Settings, and Name the one that was last joined by.
	Server string `json:"server,omitempty"`
	Name   string `json:"name,omitempty"`
	// Ticket is of the room that the app goes back to, and Others those of other copies of it.
	Ticket *Ticket  `json:"room,omitempty"`
	Others []Ticket `json:"others,omitempty"`
	// Closing are rooms on a server that has not yet heard that they are closed.
	Closing []Ticket `json:"closing,omitempty"`
}

var memoryFile = store.Document[Memory]{Name: "together.json", Version: 1}

// Remember changes what is stored, and returns it.
func Remember(s *store.Store, change func(*Memory)) Memory {
	return memoryFile.Update(s, func() Memory { return Memory{} }, change)
}

// Recall returns what is stored.
func Recall(s *store.Store) Memory { return Remember(s, func(*Memory) {}) }

// Tickets returns every ticket, the one to go back to first.
func (m Memory) Tickets() []Ticket {
	if m.Ticket == nil {
		return m.Others
	}
	return append([]Ticket{*m.Ticket}, m.Others...)
}

// Keep puts a ticket first, unless the room of another is served from this device.
func (m *Memory) Keep(t Ticket) {
	m.Drop(t)
	if m.Ticket != nil && m.Ticket.Served != "" && t.Served == "" {
		m.set(append(m.Tickets(), t))
	} else {
		m.set(append([]Ticket{t}, m.Tickets()...))
	}
}

// Drop forgets a ticket.
func (m *Memory) Drop(t Ticket) {
	m.set(slices.DeleteFunc(m.Tickets(), func(other Ticket) bool { return other.Code == t.Code && other.ID == t.ID }))
}

func (m *Memory) set(tickets []Ticket) {
	m.Ticket, m.Others = nil, nil
	if len(tickets) > 0 {
		m.Ticket, m.Others = &tickets[0], tickets[1:]
	}
}

// OriginToShow follows a device's addresses, given likeliest first. One that the
// owner picked stays while the device has it, and no likelier one has come.
func OriginToShow(shown string, before, now []string) string {
	if isNewBest := len(before) > 0 && before[0] != now[0]; isNewBest || !slices.Contains(now, shown) {
		return now[0]
	}
	return shown
}
