package room

import (
	"encoding/json"
	"fmt"
	"slices"

	"madang/gamecore/stake"
)

// Picture is a game as it is drawn. Places are in the game's notation.
type Picture struct {
	Position string `json:"position"`
	// Pieces holds, for each seat, the place of each of its pieces or marks.
	Pieces [][]string `json:"pieces"`
	// Winner is nil until a seat has won, and in a draw.
	Winner *int `json:"winner"`
	// Places lists the seats whose place is settled, the winner first.
	Places []int `json:"places,omitempty"`
	// Score counts each seat's wins in a run of rematches, this game included.
	Score []int `json:"score,omitempty"`
	// Stake is what is played for, and Debtors the seats in last place once it has fallen.
	Stake   stake.Stake `json:"stake,omitzero"`
	Debtors []int       `json:"debtors,omitempty"`
	// Own is an object of the game's further fields, which are sent beside these.
	Own json.RawMessage `json:"-"`
}

// Step is what an action would do, or what a move did.
type Step struct {
	Action string `json:"action"`
	// Kind is "throw", "move" or "referee".
	Kind string `json:"kind"`
	// Own is as a Picture's.
	Own json.RawMessage `json:"-"`
}

// Played is a move that was made.
type Played struct {
	// Number is the move's place in the game, from 1.
	Number int `json:"number"`
	Seat   int `json:"seat"`
	// By is empty for the owner and for a computer.
	By   string `json:"by,omitempty"`
	Step Step   `json:"-"`
}

// MarshalJSON adds the game's own fields.
func (v View) MarshalJSON() ([]byte, error) {
	type common View
	return joined(Encode(common(v)), v.Own), nil
}

// MarshalJSON adds the game's own fields.
func (s Step) MarshalJSON() ([]byte, error) {
	type common Step
	return joined(Encode(common(s)), s.Own), nil
}

// MarshalJSON adds the step's fields.
func (p Played) MarshalJSON() ([]byte, error) {
	type common Played
	return joined(Encode(common(p)), Encode(p.Step)), nil
}

// joined returns one object with the fields of two. The second may have none.
func joined(first, second []byte) []byte {
	if len(second) <= len("{}") {
		return first
	}
	return slices.Concat(first[:len(first)-1], []byte(","), second[1:])
}

// Encode is for the wire's own types and a game's valid options, which all have a JSON form.
func Encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("room: %T has no JSON form: %v", value, err))
	}
	return data
}
