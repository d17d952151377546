// Package people is the household: who there is, the teams that they make, and whose turn it is in one.
package people

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxName is the most letters in a name, typed or read from a file.
const MaxName = 200

// Face is one of the cast.
type Face string

// The faces of the three opponents. A person may have one too.
const (
	Chick  Face = "chick"
	Magpie Face = "magpie"
	Tiger  Face = "tiger"
)

// Opponents returns the computers' faces, the weakest first.
func Opponents() []Face { return []Face{Chick, Magpie, Tiger} }

// given are the faces of those who have not picked one.
var given = []Face{"rabbit", "pig", "dog", "sheep", "cow", "horse"}

// mascots are the faces of the teams that a tournament opens with, which have only a name.
var mascots = map[string]Face{
	"Tigers": Tiger, "Magpies": Magpie, "Rabbits": "rabbit", "Horses": "horse",
	"호랑이 팀": Tiger, "까치 팀": Magpie, "토끼 팀": "rabbit", "망아지 팀": "horse",
}

// Faces returns all that a person can pick from.
func Faces() []Face { return slices.Concat(given, Opponents()) }

// ID is what games know a person by. It is made from their first name, so the games that have
// only that name are theirs, and two devices or a room agree on who is who.
type ID string

// Person is someone who plays. The zero Person is nobody.
type Person struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	Face Face   `json:"face"`
}

// Named returns the person of whom only a name is known, or nobody for a blank one.
func Named(name string) Person {
	name = Clip(name)
	if fold(name) == "" {
		return Person{Name: name}
	}
	sum := sha256.Sum256([]byte(fold(name)))
	face := cmp.Or(mascots[name], given[int(sum[6])%len(given)])
	return Person{ID(hex.EncodeToString(sum[:6])), name, face}
}

// AllNamed is Named for several.
func AllNamed(names ...string) []Person {
	var all []Person
	for _, name := range names {
		all = append(all, Named(name))
	}
	return all
}

// Names returns the names of some people.
func Names(some []Person) []string {
	var names []string
	for _, person := range some {
		names = append(names, person.Name)
	}
	return names
}

// Clip cuts a name to MaxName, so that no file can swell the saves that follow from it.
func Clip(name string) string { return fmt.Sprintf("%.*s", MaxName, name) }

// SameName tells whether two names differ only in letter case or spacing.
func SameName(a, b string) bool { return fold(a) == fold(b) }

func fold(name string) string {
	return strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(name))), "")
}

// Is tells whether two are the same person, however each is spelt.
func (p Person) Is(other Person) bool { return p.ID == other.ID }

// With returns the person with an ID and a face, of those that are sound.
func (p Person) With(id ID, face Face) Person {
	const longestID = 32
	if id != "" && len(id) <= longestID {
		p.ID = id
	}
	if slices.Contains(Faces(), face) {
		p.Face = face
	}
	return p
}

// UnmarshalJSON implements json.Unmarshaler. What is missing or unknown follows from the name.
func (p *Person) UnmarshalJSON(data []byte) error {
	type plain Person
	var read plain
	err := json.Unmarshal(data, &read)
	*p = Named(read.Name).With(read.ID, read.Face)
	return err
}
