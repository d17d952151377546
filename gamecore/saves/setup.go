package saves

import (
	"madang/gamecore/record"
	"madang/gamecore/store"
)

// setUp is stored options. They are checked by starting a game with them.
type setUp[O record.Options[S], S any] struct {
	Options *O `json:"options"`
}

func (u setUp[O, S]) Validate() error {
	if u.Options == nil {
		return nil
	}
	_, err := (*u.Options).Start(0)
	return err
}

// A set-up is written in the lowest version that holds it, so that older apps open it.
const (
	plainSetUp    = 1
	extendedSetUp = 2
)

func (s *Slot[O, S, M]) setUpFile(version int) store.Document[setUp[O, S]] {
	return store.Document[setUp[O, S]]{Name: s.name + ".setup.json", Version: version}
}

func (s *Slot[O, S, M]) latestSetUp() int {
	if _, extensible := any(s.defaults()).(record.Extender); extensible {
		return extendedSetUp
	}
	return plainSetUp
}

// Options returns the options that were last remembered, by any copy of the app.
func (s *Slot[O, S, M]) Options() O {
	if file := s.setUpFile(s.latestSetUp()); s.options == nil || s.store.ChangedElsewhere(file.Name) {
		s.options = file.Load(s.store, func() setUp[O, S] { return setUp[O, S]{} }).Options
	}
	if s.options == nil {
		return s.defaults()
	}
	return *s.options
}

// Remember keeps the options of the set-up sheet. Half-made ones, which start no
// game, are not stored.
func (s *Slot[O, S, M]) Remember(options O) {
	s.Options() // reading first protects a newer version's file
	s.options = &options
	version := plainSetUp
	if record.Extended(options) {
		version = extendedSetUp
	}
	if stored := (setUp[O, S]{s.options}); stored.Validate() == nil {
		s.setUpFile(version).Save(s.store, stored)
	}
}
