package server

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"madang/gamecore/people"
	"madang/gamecore/room"
	"madang/gamecore/store"
)

const folder = "rooms"

// file is all of a room that outlives the program.
type file struct {
	Game   string          `json:"game"`
	Record json.RawMessage `json:"record"`
	// Owner is the owner's token.
	Owner    string    `json:"owner"`
	Changed  time.Time `json:"changed"`
	Revision int       `json:"revision"`
	Round    int       `json:"round"`
	Lobby    bool      `json:"lobby,omitempty"`
	// Started is set from the owner's start until the next game.
	Started bool `json:"started,omitempty"`
	room.Settings
	room.Tournament
	// Guests are in the order in which they sat down. They include the game's members once Rostered.
	Guests   []guest `json:"guests,omitempty"`
	Rostered bool    `json:"rostered,omitempty"`
	// Removed are the names and keys of those whom the owner removed.
	Removed []guest `json:"removed,omitempty"`
	// Hosted lists the seats that are the owner's.
	Hosted []int `json:"hosted,omitempty"`
	// LastGuest is the highest ID that was given.
	LastGuest int `json:"lastGuest,omitempty"`
	// Opened lists the seats that the owner has opened to one more person.
	Opened  []int         `json:"opened,omitempty"`
	Notices []room.Notice `json:"notices,omitempty"`
	// Starters lists, for each seat that has moved, the guests who were on it then. Zero is the computer.
	Starters map[int][]int `json:"starters,omitempty"`
	// Aided lists the seats for which the computer has moved in this game.
	Aided []int `json:"aided,omitempty"`
	// By names the guests who made the recent moves, by each move's number.
	By map[int]string `json:"by,omitempty"`
}

// guest is someone in the room. One with no token has no phone.
type guest struct {
	ID   int         `json:"id"`
	Name string      `json:"name"`
	Who  people.ID   `json:"who,omitempty"`
	Face people.Face `json:"face,omitempty"`
	Seat int         `json:"seat"`

	Token string `json:"token"`
	Key   string `json:"key,omitempty"`
	// Claim is the key of another browser that asks for the place.
	Claim     string `json:"claim,omitempty"`
	Handovers int    `json:"handovers,omitempty"`

	// Wins counts the rounds before this one.
	Wins    int  `json:"wins,omitempty"`
	StandIn bool `json:"standIn,omitempty"`
	Barred  bool `json:"barred,omitempty"`
}

func (g guest) hasPhone() bool        { return g.Token != "" }
func (g guest) member() people.Person { return people.Named(g.Name).With(g.Who, g.Face) }

func (g guest) pass() room.Pass {
	return room.Pass{Person: g.ID, Token: g.Token, Handovers: g.Handovers}
}

func document(code string) store.Document[file] {
	return store.Document[file]{Name: folder + "/" + code + ".json", Version: 2}
}

func (f file) clone() file {
	f.Guests = slices.Clone(f.Guests)
	f.Removed = slices.Clone(f.Removed)
	f.Hosted = slices.Clone(f.Hosted)
	f.Aided = slices.Clone(f.Aided)
	f.Opened = slices.Clone(f.Opened)
	f.Notices = slices.Clone(f.Notices)
	f.Starters = maps.Clone(f.Starters)
	f.By = maps.Clone(f.By)
	return f
}

func (f *file) notify(notice room.Notice) {
	const kept = 8
	notice.ID = 1
	if count := len(f.Notices); count > 0 {
		notice.ID += f.Notices[count-1].ID
	}
	f.Notices = append(f.Notices[max(0, len(f.Notices)-kept+1):], notice)
}

// credit notes who made a move.
func (f *file) credit(number int, name string) {
	if f.By == nil {
		f.By = map[int]string{}
	}
	f.By[number] = name
	f.keepCredits(number)
}

// keepCredits forgets all but the recent ones of so many moves.
func (f *file) keepCredits(moves int) {
	maps.DeleteFunc(f.By, func(number int, _ string) bool { return number > moves || number <= moves-recentMoves })
}
