package people

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// MaxMembers is the size of the largest team.
const MaxMembers = 12

// Level is how well a computer plays, in its game's own word. It is empty for people.
type Level string

// Side is who plays in one seat.
type Side struct {
	Computer Level
	Name     string
	// Members take the side's turns in rotation.
	Members []Person
	// Rota is set when the members have changed during a game. It holds the member who takes
	// each of the first turns, or nobody. The rotation goes on from its last.
	Rota []int
	// Left are those who took turns, and are members no longer.
	Left []Leaver
}

// Leaver is a former member, and the side's turns that they took.
type Leaver struct {
	Person Person `json:"person"`
	Turns  []int  `json:"turns"`
}

// IsPerson tells whether people play the side, and no computer.
func (s Side) IsPerson() bool { return s.Computer == "" }

// Has tells whether someone is a member.
func (s Side) Has(person Person) bool { return slices.ContainsFunc(s.Members, person.Is) }

// Named returns the members but for blanks, which are nobody.
func (s Side) Named() []Person { return slices.DeleteFunc(slices.Clone(s.Members), Person{}.Is) }

// Title returns the side's own name, or else that of its only member, or else nothing.
func (s Side) Title() string {
	if s.Name == "" && len(s.Members) == 1 && s.IsPerson() {
		return s.Members[0].Name
	}
	return s.Name
}

// Everyone returns the members, and takes a side that has only a name for one person.
func (s Side) Everyone() []Person {
	members := s.Members
	if len(members) == 0 && s.IsPerson() {
		members = AllNamed(s.Name)
	}
	return slices.DeleteFunc(slices.Clone(members), Person{}.Is)
}

// IsLarge tells whether the side has more members than 1.1.0 opens.
func (s Side) IsLarge() bool { return len(s.Members) > 6 }

// Check refuses a side that no game of at most so many turns can have.
func (s Side) Check(mostTurns int) error {
	switch {
	case len(s.Members) > MaxMembers:
		return fmt.Errorf("a side has at most %d members", MaxMembers)
	case len(s.Rota) > mostTurns || len(s.Left) > mostTurns:
		return errors.New("a rota is longer than any game")
	case len(s.Rota) == 0:
		return nil
	case slices.Min(s.Rota) < nobody || slices.Max(s.Rota) >= len(s.Members) || s.Rota[len(s.Rota)-1] == nobody:
		return errors.New("a rota names someone who is not a member")
	}
	return nil
}

// Clone returns sides that have no memory in common with the given ones, but for turns that are past.
func Clone(sides []Side) []Side {
	sides = slices.Clone(sides)
	for i, side := range sides {
		sides[i].Members = slices.Clone(side.Members)
		sides[i].Rota = slices.Clone(side.Rota)
	}
	return sides
}

// storedSide has the members as names, as every release reads them. Their IDs and
// faces stand beside those, unless they all follow from the names.
type storedSide struct {
	Computer Level    `json:"computer,omitempty"`
	Name     string   `json:"name,omitempty"`
	Members  []string `json:"members,omitempty"`
	IDs      []ID     `json:"ids,omitempty"`
	Faces    []Face   `json:"faces,omitempty"`
	Rota     []int    `json:"rota,omitempty"`
	Left     []Leaver `json:"left,omitempty"`
}

// MarshalJSON implements json.Marshaler.
func (s Side) MarshalJSON() ([]byte, error) {
	stored := storedSide{Computer: s.Computer, Name: s.Name, Members: Names(s.Members), Rota: s.Rota, Left: s.Left}
	if !slices.Equal(s.Members, AllNamed(stored.Members...)) {
		for _, member := range s.Members {
			stored.IDs = append(stored.IDs, member.ID)
			stored.Faces = append(stored.Faces, member.Face)
		}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON implements json.Unmarshaler.
func (s *Side) UnmarshalJSON(data []byte) error {
	var stored storedSide
	err := json.Unmarshal(data, &stored)
	members := AllNamed(stored.Members...)
	for i := range min(len(members), len(stored.IDs), len(stored.Faces)) {
		members[i] = members[i].With(stored.IDs[i], stored.Faces[i])
	}
	*s = Side{stored.Computer, Clip(stored.Name), members, stored.Rota, stored.Left}
	return err
}
