package store

import (
	"errors"
	"io/fs"
	"slices"
)

// What a backup needs: every file, and writes that say whether they were made.

// ErrProtected is why Put leaves a file that is newer or cannot be read.
var ErrProtected = errors.New("the file there is newer, or cannot be read")

// All returns the names in every folder, as they will be once every save is written.
func (s *Store) All() ([]string, error) {
	present := s.backlog.presence()
	names, err := s.files.All()
	return withChanges(names, present, func(string) bool { return true }), err
}

// withChanges returns the sorted names that will exist, of those stored and those wanted among the changes.
func withChanges(stored []string, present map[string]bool, wanted func(string) bool) []string {
	names := slices.DeleteFunc(stored, func(name string) bool {
		_, changes := present[name]
		return changes
	})
	for name, willExist := range present {
		if willExist && wanted(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Peek returns the bytes that Load would decode. It judges nothing, and ChangedElsewhere takes no note of it.
func (s *Store) Peek(name string) ([]byte, error) {
	c, waiting := s.backlog.waiting(name)
	switch {
	case !waiting || s.overtaken(c):
		return s.files.peek(name)
	case c.remove:
		return nil, fs.ErrNotExist
	}
	return slices.Clone(c.data), nil
}

// Put writes a file at once, and does not try again. Nothing is given up to make space for it.
func (s *Store) Put(name string, data []byte) error {
	if s.IsProtected(name) {
		return ErrProtected
	}
	s.backlog.await(name)
	_, err := s.writeWithin(name, data, false)
	return err
}
