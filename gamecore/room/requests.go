package room

import (
	"encoding/json"
	"errors"
	"time"

	"madang/gamecore/people"
	"madang/gamecore/record"
)

// MaxName is the most letters in a guest's name.
const MaxName = 60

// Heartbeat is the time between the comments that keep a stream open.
const Heartbeat = 15 * time.Second

// ThrowAction asks the room to cast the sticks.
const ThrowAction = "throw"

// Opening is what a room is made from.
type Opening struct {
	Game    string          `json:"game"`
	Options json.RawMessage `json:"options"`
	// Moves, Help and Practice are those of a game in progress.
	Moves    []string    `json:"moves,omitempty"`
	Help     record.Help `json:"help,omitzero"`
	Practice bool        `json:"practice,omitempty"`
	// Elapsed is how many milliseconds of a time limit have been used.
	Elapsed uint32 `json:"elapsed,omitempty"`
	// Lobby makes the computers wait for the owner's start or a person's move.
	Lobby bool `json:"lobby,omitempty"`
	// People are the household, whose names a guest can pick.
	People []people.Person `json:"people,omitempty"`
	Tournament
}

// NextGame asks for another game in the same room.
type NextGame struct {
	Revision *int `json:"revision"`
	Opening
	// Seated seats only those whom the options name, and has everyone else watch.
	Seated bool `json:"seated,omitempty"`
}

// Seating asks for a seat, or with none to watch.
type Seating struct {
	Seat *int `json:"seat"`
}

// Claiming asks for someone's place from another browser.
type Claiming struct {
	// Key is the one that the browser will join with, once the owner has handed the place over.
	Key string `json:"key"`
}

// Cheering sends one of the Cheers.
type Cheering struct {
	Cheer string `json:"cheer"`
}

// Pass is what lets its holder act in a room.
type Pass struct {
	// Code is told to an owner, and Person to a guest.
	Code   string `json:"code,omitempty"`
	Person int    `json:"person,omitempty"`
	Token  string `json:"token"`
	// Handovers is the person's count of those. Once the room tells another, the token is void.
	Handovers int `json:"handovers,omitempty"`
}

// Joining asks for a seat, or a place among the watchers.
type Joining struct {
	Seat *int        `json:"seat,omitempty"`
	Name string      `json:"name"`
	Face people.Face `json:"face,omitempty"`
	// Key is the guest's own secret, by which a repeated request is known.
	Key string `json:"key,omitempty"`
}

// Acting asks for a change to the game as it stood at a revision.
type Acting struct {
	Revision *int    `json:"revision"`
	Action   *string `json:"action,omitempty"`
	// For is the seat of guests that the owner acts for.
	For *int `json:"for,omitempty"`
}

// Refusal is a room's answer to a request that changed nothing.
type Refusal struct {
	Status int    `json:"-"`
	Cause  string `json:"error"`
	// Person is whoever has a name that is taken.
	Person int `json:"person,omitempty"`
}

func (r *Refusal) Error() string { return r.Cause }

// StatusOf returns the status of a Refusal, and zero for any other error.
func StatusOf(err error) int {
	refusal := &Refusal{}
	errors.As(err, &refusal)
	return refusal.Status
}
