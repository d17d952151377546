// Package saves keeps what a player has under way in each game: the game in
// progress, the one that it replaced, the set-up and the best scores.
package saves

import (
	"errors"
	"slices"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/gamecore/store"
)

// Slot keeps one game's latest record saved, and files it in the history when it ends.
type Slot[O record.Options[S], S record.State[S, M], M record.Move] struct {
	store *store.Store
	now   func() time.Time
	name  string
	rules Rules[O, S, M]

	current, replaced recordFile[O, S, M]
	options           *O
}

// NewSlot returns a slot that reads nothing until it is used.
func NewSlot[O record.Options[S], S record.State[S, M], M record.Move](
	s *store.Store, now func() time.Time, rules Rules[O, S, M],
) *Slot[O, S, M] {
	name := rules.Defaults().Game()
	return &Slot[O, S, M]{
		store: s, now: now, name: name, rules: rules,
		current:  recordFile[O, S, M]{store: s, name: name + ".save.json"},
		replaced: recordFile[O, S, M]{store: s, name: name + ".replaced.json"},
	}
}

// Saved returns the latest game, or nil if there is none.
func (s *Slot[O, S, M]) Saved() *record.Record[O, S, M] { return s.current.read() }

// Refresh reads the latest game again if another copy of the app has saved one, and tells whether it had.
func (s *Slot[O, S, M]) Refresh() bool { return s.current.refresh() }

// Unfinished tells whether the latest game has begun and can go on, or is part of a series that can.
func (s *Slot[O, S, M]) Unfinished() bool { return s.unfinished(s.Saved()) }

func (s *Slot[O, S, M]) unfinished(game *record.Record[O, S, M]) bool {
	if game == nil || game.Full() {
		return false
	}
	return len(game.Moves()) > 0 && !game.State().Over() || s.rules.LeadsOn(game.Options(), game.State())
}

// Revise saves a game in place of another form of itself, whose result it may change or take back.
func (s *Slot[O, S, M]) Revise(before, game *record.Record[O, S, M]) {
	s.Save(game)
	switch {
	case !s.rules.Decided(before.State()):
	case !s.rules.Decided(game.State()):
		s.Unfile(before)
	default:
		old, oldErr := before.Encode()
		revised, err := game.Encode()
		if errors.Join(oldErr, err) == nil {
			s.shelf().Supersede(old, revised)
		}
	}
}

// Save writes the latest game. One that has a result is filed first: a kill between
// the two reopens it a move earlier, and its next ending takes this one's place.
func (s *Slot[O, S, M]) Save(game *record.Record[O, S, M]) {
	if s.rules.Decided(game.State()) {
		s.file(game)
	}
	s.current.write(game)
}

func (s *Slot[O, S, M]) file(game *record.Record[O, S, M], elsewhere ...int) {
	encoded, err := game.Encode()
	if err != nil {
		return // the save that follows reports it
	}
	entry := s.rules.Summarise(game)
	entry.Ended, entry.Help, entry.Practice = s.now().UTC(), game.Help, game.Practice
	if entry.Lineup != nil {
		for seat := range entry.Lineup.Sides {
			entry.Lineup.Sides[seat].Elsewhere = slices.Contains(elsewhere, seat)
		}
	}
	s.shelf().Add(entry, encoded)
	if LastFinished(s.store) != s.name { // reading first protects a newer version's file
		lastFinishedFile.Save(s.store, s.name)
	}
}

// File puts a game that was finished in a room in the history, once, with the seats
// that were played at other devices. The game in progress is left alone.
func (s *Slot[O, S, M]) File(game *record.Record[O, S, M], elsewhere ...int) {
	if encoded, err := game.Encode(); err == nil && !s.shelf().Has(encoded) {
		s.file(game, elsewhere...)
	}
}

// Unfile takes a finished game out of the history again, when its end is undone.
func (s *Slot[O, S, M]) Unfile(game *record.Record[O, S, M]) {
	if encoded, err := game.Encode(); err == nil {
		s.shelf().Remove(encoded)
	}
}

func (s *Slot[O, S, M]) shelf() history.Shelf { return history.Shelf{Store: s.store, Game: s.name} }

// Replace makes another game the latest. An unfinished one is kept as Replaced.
// A game that the history already has an ending of goes on as practice.
func (s *Slot[O, S, M]) Replace(game *record.Record[O, S, M]) {
	s.Refresh()
	if game.Started.IsZero() {
		game.Started = s.now().UTC()
	}
	s.countOnce(game)
	if s.Unfinished() {
		s.replaced.write(s.Saved())
	}
	s.current.write(game)
}

func (s *Slot[O, S, M]) countOnce(game *record.Record[O, S, M]) {
	if s.rules.Decided(game.State()) {
		return // what is filed is its own result
	}
	if encoded, err := game.Encode(); err == nil && s.shelf().Has(encoded) {
		game.Started, game.Practice = s.now().UTC(), true
	}
}

// Replaced returns the unfinished game that was last replaced, or nil.
func (s *Slot[O, S, M]) Replaced() *record.Record[O, S, M] {
	s.replaced.refresh()
	if game := s.replaced.read(); s.unfinished(game) {
		return game
	}
	return nil
}

// BringBack swaps the latest game with the replaced one, and tells whether there was one.
func (s *Slot[O, S, M]) BringBack() bool {
	wanted := s.Replaced()
	if wanted == nil {
		return false
	}
	s.Refresh()
	outgoing, worthKeeping := s.Saved(), s.Unfinished()
	s.countOnce(wanted)
	s.current.write(wanted)
	if worthKeeping {
		s.replaced.write(outgoing)
	} else {
		s.replaced.remove()
	}
	return true
}

var lastFinishedFile = store.Document[string]{Name: "last-finished.json", Version: 1}

// LastFinished names the game that was last played to its end, if that is known.
func LastFinished(s *store.Store) string {
	return lastFinishedFile.Load(s, func() string { return "" })
}
