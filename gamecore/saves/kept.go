package saves

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/record"
)

// Kept is an unfinished game that can be brought back.
type Kept struct {
	// Name is its file.
	Name    string
	Started time.Time
	// Summary says what kind of game it is, and whether it is practice.
	Summary history.Entry
}

// Keeper has the kept games of any slot.
type Keeper interface {
	HasKept() bool
	Kept() []Kept
	LastKept() string
	Discard(name string)
}

// KeptName returns the file that keeps an encoded game. It is named for its content, so nothing is written over.
func KeptName(game string, encoded []byte) string {
	sum := sha256.Sum256(encoded)
	return fmt.Sprintf("%s.replaced.%x.json", game, sum[:8])
}

func (s *Slot[O, S, M]) keptName(game *record.Record[O, S, M]) string {
	encoded, _ := game.Encode() // writing the game reports a failure
	return KeptName(s.name, encoded)
}

func (s *Slot[O, S, M]) keep(game *record.Record[O, S, M]) {
	s.lastKept = s.keptName(game)
	s.file(s.lastKept).write(game)
}

// KeepHosted keeps a copy of a round in a room that the player owns, for as long as it can go on.
// A series goes on in its next round, so a finished round before this one is dropped.
func (s *Slot[O, S, M]) KeepHosted(code string, round int, game *record.Record[O, S, M]) {
	fileOf := func(round int) *recordFile[O, S, M] {
		return s.file(fmt.Sprintf("%s.replaced.room-%s-%d.json", s.name, code, round))
	}
	file, last := fileOf(round), fileOf(round-1)
	if s.CanGoOn(game) {
		file.write(game)
	} else if file.read() != nil {
		file.remove()
	}
	if last.read() != nil && last.read().State().Over() && s.CanGoOn(game) {
		last.remove()
	}
}

// kept yields the files of games that can go on, but for the one being played and its copies, which a kill may leave.
func (s *Slot[O, S, M]) kept() iter.Seq[*recordFile[O, S, M]] {
	return func(yield func(*recordFile[O, S, M]) bool) {
		for _, name := range s.store.List(".") {
			isKept := strings.HasPrefix(name, s.name+".replaced.") && strings.HasSuffix(name, ".json")
			if !isKept && (name != s.aside.name || s.playing == s.aside) {
				continue
			}
			file := s.file(name)
			file.refresh()
			if s.CanGoOn(file.read()) && !s.isCopy(name) && !yield(file) {
				return
			}
		}
	}
}

func (s *Slot[O, S, M]) isCopy(name string) bool {
	return slices.ContainsFunc([]*record.Record[O, S, M]{s.own.read(), s.aside.read()},
		func(game *record.Record[O, S, M]) bool { return game != nil && s.keptName(game) == name })
}

// HasKept tells whether any game can be brought back.
func (s *Slot[O, S, M]) HasKept() bool {
	for range s.kept() {
		return true
	}
	return false
}

// Kept returns the games that can be brought back, the latest to start first.
func (s *Slot[O, S, M]) Kept() []Kept {
	var all []Kept
	for file := range s.kept() {
		game := file.read()
		summary := s.rules.Summarise(game)
		summary.Practice = game.Practice
		all = append(all, Kept{file.name, game.Started, summary})
	}
	slices.SortStableFunc(all, func(a, b Kept) int { return b.Started.Compare(a.Started) })
	return all
}

// LastKept names the game that was last displaced since the app started, if it is still kept.
func (s *Slot[O, S, M]) LastKept() string { return s.lastKept }

// BringBack goes on with a kept game, and tells whether it was there. One that
// History has an ending of by now goes on as practice.
func (s *Slot[O, S, M]) BringBack(name string) bool {
	file := s.file(name)
	file.refresh()
	game := file.read()
	switch {
	case !s.CanGoOn(game):
		return false
	case file == s.aside:
		s.playing = s.aside
		return true
	}
	game = game.Copy()
	if encoded, err := game.Encode(); err == nil && !s.rules.Decided(game.State()) && s.shelf().Has(encoded) {
		game.Started, game.Practice = time.Time{}, true
	}
	s.Replace(game)
	s.Discard(name)
	return true
}

// Discard deletes a kept game.
func (s *Slot[O, S, M]) Discard(name string) {
	s.file(name).remove()
	if name == s.lastKept {
		s.lastKept = ""
	}
}
