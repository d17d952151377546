package setup

import (
	"fmt"
	"slices"
	"strings"

	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

// mostKnownNames holds the people of two full games.
const mostKnownNames = 2 * MaxPeople

var namesFile = store.Document[[]string]{Name: "yutnori.names.json", Version: 1}

// KnownNames returns the names of the people who have played, newest first.
func KnownNames(s *store.Store) []string {
	return tidyNames(namesFile.Load(s, func() []string { return nil }))
}

// RememberNames puts a game's people at the head of KnownNames: the members of
// its teams, and the name of a side that has none.
func RememberNames(s *store.Store, options yutnori.Options) {
	var names []string
	for _, side := range options.Sides {
		if side.IsPerson() {
			names = append(names, PeopleOf(side.Name, side.Members)...)
		}
	}
	known := KnownNames(s)
	if names = tidyNames(append(names, known...)); !slices.Equal(names, known) {
		namesFile.Save(s, names)
	}
}

// PeopleOf returns the names in a side, and takes one with no members for one person.
func PeopleOf(name string, members []string) []string {
	if len(members) == 0 {
		members = []string{name}
	}
	return tidyNames(members)
}

// tidyNames drops blanks and repeats, and bounds the names and their number.
func tidyNames(names []string) (tidy []string) {
	for _, name := range names {
		name = strings.TrimSpace(fmt.Sprintf("%.*s", yutnori.MaxName, name))
		if name != "" && len(tidy) < mostKnownNames && !slices.Contains(tidy, name) {
			tidy = append(tidy, name)
		}
	}
	return tidy
}
