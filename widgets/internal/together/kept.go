package together

import (
	"cmp"

	"madang/gamecore/room"
	"madang/gamecore/store"
)

var keptFile = store.Document[kept]{Name: "together.json", Version: 1}

// kept is what outlives the app.
type kept struct {
	// Server is the address in Settings, and Name the one that was last joined by.
	Server string  `json:"server,omitempty"`
	Name   string  `json:"name,omitempty"`
	Ticket *ticket `json:"room,omitempty"`
}

// ticket is the way back into a room.
type ticket struct {
	room.Link
	// Owner is the owner's token, and Guest the pass of a seat. The app may hold both.
	Owner string    `json:"owner,omitempty"`
	Guest room.Pass `json:"guest,omitzero"`
	// Served is the address that the app listens on for its own room, and Shown the origin that guests are given.
	Served string `json:"served,omitempty"`
	Shown  string `json:"shown,omitempty"`
}

// invitation returns the link to give to guests.
func (t ticket) invitation() string {
	if t.Shown != "" {
		t.Origin = t.Shown
	}
	return t.String()
}

// keep waits for the disk: a token that a kill took away would strand its seat.
func (r *Rooms) keep(t *ticket) {
	if t != nil && t.Served != "" {
		r.servedElsewhere = nil
	}
	r.kept.Ticket = cmp.Or(r.servedElsewhere, t)
	keptFile.Save(r.env.Store, r.kept)
	r.env.Store.Flush()
}
