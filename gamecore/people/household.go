package people

import (
	"errors"
	"slices"
	"strings"

	"madang/gamecore/store"
)

// The causes for which a name is refused.
var (
	ErrBlank = errors.New("a name has at least one letter")
	ErrTaken = errors.New("someone has that name already")
)

// List is the household as it is stored.
type List struct {
	People []Person `json:"people"`
	// Removed keeps those who were taken off the list from coming back by an older file or a backup.
	Removed []ID `json:"removed,omitempty"`
}

var (
	// File holds the household.
	File = store.Document[List]{Name: "people.json", Version: 1}
	// namesFile is what 1.1.0 stored. It is read, and never written.
	namesFile = store.Document[[]string]{Name: "yutnori.names.json", Version: 1}
)

// Meet adds those who are not known by their ID or their name, and were never removed.
func (l *List) Meet(some ...Person) {
	for _, person := range some {
		if _, known := l.find(person); !known && person.ID != "" && !slices.Contains(l.Removed, person.ID) {
			l.People = append(l.People, person)
		}
	}
}

// find goes by the ID, and only then by the name.
func (l *List) find(person Person) (Person, bool) {
	if i := slices.IndexFunc(l.People, person.Is); i >= 0 {
		return l.People[i], true
	}
	return l.called(person.Name)
}

func (l *List) called(name string) (Person, bool) {
	i := slices.IndexFunc(l.People, func(p Person) bool { return SameName(p.Name, name) })
	if i < 0 {
		return Person{}, false
	}
	return l.People[i], true
}

// Current returns someone in a game as they are called today.
func (l *List) Current(person Person) Person {
	if known, found := l.find(person); found {
		return known
	}
	return person
}

// Household is the one list of people, which set-ups, rooms and History all use.
type Household struct{ Store *store.Store }

// List returns everyone, in the order in which they came.
func (h Household) List() *List {
	list := File.Load(h.Store, store.Zero)
	h.meetEarlierNames(&list)
	return &list
}

func (h Household) meetEarlierNames(list *List) {
	for _, name := range namesFile.Load(h.Store, store.Zero) {
		person := Named(strings.TrimSpace(name))
		if slices.ContainsFunc(list.People, func(p Person) bool { return p.Face == person.Face }) {
			person.Face = RarestFace(list.People)
		}
		list.Meet(person)
	}
}

func (h Household) update(change func(*List)) {
	File.Update(h.Store, store.Zero, func(list *List) {
		h.meetEarlierNames(list)
		change(list)
	})
}

// Meet adds people from a set-up or a room, unless they are known.
func (h Household) Meet(some ...Person) { h.update(func(list *List) { list.Meet(some...) }) }

// Add lists a new person. With no face they get one that nobody has, while there is one.
func (h Household) Add(name string, face Face) (added Person, err error) {
	h.update(func(list *List) {
		added = Named(strings.TrimSpace(name))
		if err = list.checkName(added.Name, ""); err != nil {
			return
		}
		for slices.ContainsFunc(list.People, added.Is) { // someone who had this name has another now
			added.ID = Named(string(added.ID)).ID
		}
		added = added.With("", list.freeFace()).With("", face)
		list.Removed = slices.DeleteFunc(list.Removed, func(id ID) bool { return id == added.ID })
		list.People = append(list.People, added)
	})
	return added, err
}

func (l *List) freeFace() Face {
	for _, face := range given {
		if !slices.ContainsFunc(l.People, func(p Person) bool { return p.Face == face }) {
			return face
		}
	}
	return ""
}

func (l *List) checkName(name string, owner ID) error {
	switch other, taken := l.called(name); {
	case fold(name) == "":
		return ErrBlank
	case taken && other.ID != owner:
		return ErrTaken
	}
	return nil
}

// Change gives someone a new spelling or face. Their games stay theirs.
func (h Household) Change(person Person) (err error) {
	h.update(func(list *List) {
		person.Name = Clip(strings.TrimSpace(person.Name))
		err = list.checkName(person.Name, person.ID)
		if i := slices.IndexFunc(list.People, person.Is); err == nil && i >= 0 {
			list.People[i] = person
		}
	})
	return err
}

// Remove takes someone off the list. Their games stay in History.
func (h Household) Remove(person Person) {
	h.update(func(list *List) {
		list.People = slices.DeleteFunc(list.People, person.Is)
		list.Removed = append(list.Removed, person.ID)
	})
}
