// Package room is the wire of a game that several devices play over plain HTTP: what is asked,
// what is told, links and refusals. The packages client and server are its two ends, and
// docs/rooms.md gives the protocol.
package room

import (
	"encoding/json"
	"slices"
	"time"

	"madang/gamecore/record"
)

// View is all that anyone is told of a room. It is the same for everyone.
type View struct {
	Code     string          `json:"code"`
	Game     string          `json:"game"`
	Options  json.RawMessage `json:"options"`
	Revision int             `json:"revision"`
	// Round counts the room's games, from 1.
	Round    int         `json:"round"`
	Started  time.Time   `json:"started"`
	Help     record.Help `json:"help,omitzero"`
	Practice bool        `json:"practice,omitempty"`
	// Seed is told only when the game is over.
	Seed  uint64   `json:"seed,omitempty,string"`
	Moves []string `json:"moves"`
	Picture

	// Turn is nil when the game is over.
	Turn    *int     `json:"turn"`
	Thrower string   `json:"thrower,omitempty"`
	Actions []string `json:"actions"`
	Offers  []Step   `json:"offers"`
	Recent  []Played `json:"recent"`
	CanUndo bool     `json:"canUndo"`

	Seats    []Seat   `json:"seats"`
	Watchers []Person `json:"watchers"`
	Notices  []Notice `json:"notices"`
	// Lobby is set while the computers wait for the owner's start or a person's move.
	Lobby  bool `json:"lobby"`
	Closed bool `json:"closed"`
}

// Side is what a game's options say of a seat.
type Side struct {
	Name     string `json:"name,omitempty"`
	Computer string `json:"computer,omitempty"`
	// Team is who throws in rotation.
	Team []string `json:"team,omitempty"`
}

// Seat is a side and the guests who have joined it.
type Seat struct {
	Side
	People []Person `json:"people"`
	// Open tells whether the seat takes one more person now.
	Open bool `json:"open"`
	// Late tells that no guest is on the side, and that its first move was not the owner's.
	Late bool `json:"late,omitempty"`
}

// Person is a guest.
type Person struct {
	ID      int    `json:"id"`
	Name    string `json:"name"`
	Present bool   `json:"present"`
	// Late tells that they were not on their side at its first move.
	Late bool `json:"late,omitempty"`
}

// NoticeKind is something that everyone is told of.
type NoticeKind string

// The kinds of notice.
const (
	Undone    NoticeKind = "undo"
	Rematched NoticeKind = "rematch"
	Removed   NoticeKind = "removed"
	Left      NoticeKind = "left"
	HandedOn  NoticeKind = "computer"
	Opened    NoticeKind = "opened"
	Closed    NoticeKind = "closed"
)

// Notice is one thing that the owner did, or a guest's leaving.
type Notice struct {
	// ID rises from 1.
	ID     int        `json:"id"`
	Kind   NoticeKind `json:"kind"`
	Seat   *int       `json:"seat,omitempty"`
	Person int        `json:"person,omitempty"`
	Name   string     `json:"name,omitempty"`
}

// Watching stands in for the seat of a guest who has none.
const Watching = -1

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

// OwnerActs tells whether the seat in turn is one that nobody has joined, and so the owner's to play.
func (v View) OwnerActs() bool {
	return v.Turn != nil && v.Seats[*v.Turn].Computer == "" && len(v.Seats[*v.Turn].People) == 0
}

// GuestActs tells whether a guest's seat is in turn.
func (v View) GuestActs(person int) bool {
	seat, _ := v.SeatOf(person)
	return v.Turn != nil && seat == *v.Turn
}
