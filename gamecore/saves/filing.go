package saves

import (
	"errors"

	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/gamecore/store"
)

// File brings History into line with a game, be it local or a room's: a decided one is there
// once, and any other is not. Own tells which seats were this device's, and is nil for all.
// Aided are the seats of people for whom the computer moved.
func (s *Slot[O, S, M]) File(game *record.Record[O, S, M], own []bool, aided ...int) {
	encoded, err := game.Encode()
	if err != nil {
		return // saving the game reports it
	}
	if !s.rules.Decided(game.State()) {
		s.shelf().Remove(encoded)
		return
	}
	entry := s.rules.Summarise(game)
	entry.Ended, entry.Help, entry.Practice = s.now().UTC(), game.Help, game.Practice
	if own != nil {
		entry.CountOnly(own)
	}
	entry.MarkAided(aided)
	s.shelf().Add(entry, encoded)
	lastFinishedFile.Update(s.store, func() string { return "" }, func(name *string) { *name = s.name })
}

// refile drops what History has of a decided game, if a later form of it has not taken its place.
func (s *Slot[O, S, M]) refile(before, game *record.Record[O, S, M]) {
	old, oldErr := before.Encode()
	revised, err := game.Encode()
	switch {
	case errors.Join(oldErr, err) != nil:
	case s.rules.Decided(game.State()):
		s.shelf().Supersede(old, revised)
	default:
		s.shelf().Remove(old)
	}
}

func (s *Slot[O, S, M]) shelf() history.Shelf { return history.Shelf{Store: s.store, Game: s.name} }

var lastFinishedFile = store.Document[string]{Name: "last-finished.json", Version: 1}

// LastFinished names the game that was last played to its end, if that is known.
func LastFinished(s *store.Store) string {
	return lastFinishedFile.Load(s, func() string { return "" })
}
