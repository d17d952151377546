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

// setUpFile returns the file for options that need a version of the record. No set-up is practice, so it is one behind.
func (s *Slot[O, S, M]) setUpFile(needed record.Version) store.Document[setUp[O, S]] {
	return store.Document[setUp[O, S]]{Name: s.name + ".setup.json", Version: max(1, int(needed)-1)}
}

// Options returns the options that were last remembered, by any copy of the app.
func (s *Slot[O, S, M]) Options() O {
	if file := s.setUpFile(record.Latest); s.options == nil || s.store.ChangedElsewhere(file.Name) {
		s.options = file.Load(s.store, func() setUp[O, S] { return setUp[O, S]{} }).Options
	}
	if s.options == nil {
		return s.rules.Defaults()
	}
	return *s.options
}

// Remember keeps the options of the set-up sheet. Half-made ones, which start no game, are not stored.
func (s *Slot[O, S, M]) Remember(options O) {
	s.Options() // reading first protects a newer version's file
	s.options = &options
	if first, err := options.Start(0); err == nil {
		s.setUpFile(options.Version(first)).Save(s.store, setUp[O, S]{s.options})
	}
}
