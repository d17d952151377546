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
	// Suggested is the plain, obvious one of the actions, where there is a choice.
	Suggested string   `json:"suggested,omitempty"`
	Recent    []Played `json:"recent"`
	CanUndo   bool     `json:"canUndo"`

	Seats    []Seat   `json:"seats"`
	Watchers []Person `json:"watchers"`
	// Others have no phone: those with a seat play at the owner's screen.
	Others  []Person `json:"others,omitempty"`
	Notices []Notice `json:"notices"`
	Cheers  []Cheer  `json:"cheers,omitempty"`
	Settings
	Tournament
	// TurnLeft is how many milliseconds the turn timer had left as this was sent.
	TurnLeft int64 `json:"turnLeft,omitempty"`
	// TimeLeft is how many milliseconds the time limit had left as this was sent, or zero if no clock runs.
	TimeLeft int64 `json:"timeLeft,omitempty"`
	// Covered tells that the computer plays this turn for someone.
	Covered bool `json:"covered,omitempty"`
	// HostQuit tells that the owner's app has been closed.
	HostQuit bool `json:"hostQuit,omitempty"`
	// Lobby is set while the computers wait for the owner's start or a person's move.
	Lobby  bool `json:"lobby"`
	Closed bool `json:"closed"`
}

// Settings are the owner's choices for the whole evening.
type Settings struct {
	// TurnSeconds, unless zero, is how long a person has before the computer plays their turn.
	TurnSeconds int  `json:"turnSeconds,omitempty"`
	NoCheers    bool `json:"noCheers,omitempty"`
}

// OwnerActs tells whether it is the owner's turn: nobody on the side has a phone, or its thrower has none.
func (v View) OwnerActs() bool {
	if v.Turn == nil || v.Seats[*v.Turn].Computer != "" {
		return false
	}
	isThrower := func(p Person) bool { return p.Name == v.Thrower }
	return len(v.Seats[*v.Turn].People) == 0 || slices.ContainsFunc(v.Others, isThrower)
}

// GuestActs tells whether a guest's seat is in turn.
func (v View) GuestActs(person int) bool {
	seat, _ := v.SeatOf(person)
	return v.Turn != nil && seat == *v.Turn
}
