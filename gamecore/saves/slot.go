// Package saves keeps what a player has under way in each game: the game in
// progress, those that it displaced, the set-up and the best scores.
package saves

import (
	"time"

	"madang/gamecore/record"
	"madang/gamecore/store"
)

// Slot keeps one game's records saved, and files each in History when it ends. The player's
// own game has a place, and practice another beside it, so neither displaces the other.
// An unfinished game that loses its place is kept.
type Slot[O record.Options[S], S record.State[S, M], M record.Move] struct {
	store *store.Store
	now   func() time.Time
	name  string
	rules Rules[O, S, M]

	// playing is own or aside.
	own, aside, playing *recordFile[O, S, M]
	lastKept            string
	options             *O
}

// NewSlot returns a slot that reads nothing until it is used.
func NewSlot[O record.Options[S], S record.State[S, M], M record.Move](
	s *store.Store, now func() time.Time, rules Rules[O, S, M],
) *Slot[O, S, M] {
	slot := &Slot[O, S, M]{store: s, now: now, name: rules.Defaults().Game(), rules: rules}
	slot.own = &recordFile[O, S, M]{store: s, name: slot.name + ".save.json"}
	slot.aside = &recordFile[O, S, M]{store: s, name: slot.name + ".aside.json"}
	slot.playing = slot.own
	return slot
}

// file has a kept game read afresh, since years of them would otherwise stay in memory.
func (s *Slot[O, S, M]) file(name string) *recordFile[O, S, M] {
	switch name {
	case s.own.name:
		return s.own
	case s.aside.name:
		return s.aside
	}
	return &recordFile[O, S, M]{store: s.store, name: name}
}

// Saved returns the player's own latest game, or nil if there is none.
func (s *Slot[O, S, M]) Saved() *record.Record[O, S, M] { return s.own.read() }

// Unfinished tells whether that game has begun and can go on, or is part of a series that can.
func (s *Slot[O, S, M]) Unfinished() bool { return s.CanGoOn(s.Saved()) }

// CanGoOn is Unfinished for any game, or for nil.
func (s *Slot[O, S, M]) CanGoOn(game *record.Record[O, S, M]) bool {
	if game == nil || game.Full() {
		return false
	}
	return len(game.Moves()) > 0 && !game.State().Over() || s.rules.LeadsOn(game.Options(), game.State())
}

// Playing returns the game that is being played: the player's own, or the one beside it.
func (s *Slot[O, S, M]) Playing() *record.Record[O, S, M] { return s.playing.read() }

// PlayOwn goes back to the player's own game, as any copy of the app has left it.
func (s *Slot[O, S, M]) PlayOwn() {
	s.playing = s.own
	s.Refresh()
}

// Refresh reads the game being played again if another copy of the app has saved one, and tells whether it had.
func (s *Slot[O, S, M]) Refresh() bool { return s.playing.refresh() }

// Save writes the game being played. One that has a result is filed first: a kill between
// the two reopens it a move earlier, and its next ending takes this one's place.
func (s *Slot[O, S, M]) Save(game *record.Record[O, S, M]) {
	if s.rules.Decided(game.State()) {
		s.File(game, nil)
	}
	s.playing.write(game)
}

// Revise saves a game in place of another form of itself, whose result it may change or take back.
func (s *Slot[O, S, M]) Revise(before, game *record.Record[O, S, M]) {
	s.Save(game)
	if s.rules.Decided(before.State()) {
		s.refile(before, game)
	}
}

// Replace begins to play another game: practice beside the player's own, and any other in its place.
func (s *Slot[O, S, M]) Replace(game *record.Record[O, S, M]) {
	if game.Practice {
		s.put(s.aside, game)
	} else {
		s.put(s.own, game)
	}
}

// put keeps what it displaces first, so that a kill between the two writes loses neither game.
func (s *Slot[O, S, M]) put(place *recordFile[O, S, M], game *record.Record[O, S, M]) {
	place.refresh()
	if outgoing := place.read(); s.CanGoOn(outgoing) {
		s.keep(outgoing)
	}
	s.write(place, game)
}

func (s *Slot[O, S, M]) write(place *recordFile[O, S, M], game *record.Record[O, S, M]) {
	if game.Started.IsZero() {
		game.Started = s.now().UTC()
	}
	s.playing = place
	place.write(game)
}

// StartNext begins to play the game that follows the one being played. After a game beside the
// player's own it is practice while their own can go on, and what is played is then a copy.
func (s *Slot[O, S, M]) StartNext(game *record.Record[O, S, M]) {
	s.own.refresh()
	isAside := s.playing == s.aside
	if isAside && s.Unfinished() {
		game = game.Copy()
		game.Practice = true
	}
	if isAside == game.Practice && s.Playing().State().Over() {
		s.write(s.playing, game) // a series goes on in this game, so the finished one is not kept
	} else {
		s.Replace(game)
	}
}
