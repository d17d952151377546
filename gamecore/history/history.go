// Package history keeps finished games, one file each, so that two copies of
// the app never write to the same file and starting up reads none of them.
package history

import (
	"context"
	"slices"
	"time"

	"madang/gamecore/internal/yield"
	"madang/gamecore/record"
	"madang/gamecore/store"
)

// Result is how a game ended for the people who played it.
type Result string

// The results. A game between people, or one played for a score, has none.
const (
	Won   Result = "won"
	Drawn Result = "drawn"
	Lost  Result = "lost"
)

// Entry sums a game up, so that statistics need not replay it.
type Entry struct {
	// Name is the entry's file.
	Name  string    `json:"-"`
	Ended time.Time `json:"ended"`
	// Kind is what results are grouped by: the opponent, the mode or the level.
	Kind string `json:"kind"`
	// Board splits a kind further, in a game that has several, as in "4x4/3".
	Board string `json:"board,omitempty"`
	// Practice marks a retry, which is listed and not counted.
	Practice bool   `json:"practice,omitempty"`
	Result   Result `json:"result,omitempty"`
	Score    int    `json:"score,omitempty"`
	Grade    string `json:"grade,omitempty"`
	// Loss says how a game was lost, in the game's own terms.
	Loss string      `json:"loss,omitempty"`
	Help record.Help `json:"help,omitzero"`
	// Winner is the winning seat, from 1, in a game between people, and WinnerName its name.
	Winner     int     `json:"winner,omitempty"`
	WinnerName string  `json:"winnerName,omitempty"`
	Throws     *Throws `json:"throws,omitempty"`
	// Lineup says who played, in a game that has names.
	Lineup *Lineup `json:"lineup,omitempty"`
	// Refereed marks a game in which pieces were moved, or turns passed, by hand.
	Refereed bool `json:"refereed,omitempty"`
	// RecordDropped says that only this summary is left: the record gave way to a game in progress.
	RecordDropped bool `json:"recordDropped,omitempty"`
}

// Lineup is the sides of a game, by seat.
type Lineup struct {
	Sides []Side `json:"sides"`
}

// Side is who sat in one seat, and how they did.
type Side struct {
	// Computer is the level of a computer's side.
	Computer string   `json:"computer,omitempty"`
	Name     string   `json:"name,omitempty"`
	Members  []string `json:"members,omitempty"`
	// Place is from 1, or 0 if the game ended before the side had one.
	Place int `json:"place,omitempty"`
	// Elsewhere marks a side of a room that was played at another device.
	Elsewhere bool `json:"elsewhere,omitempty"`
}

// Throws counts each kind of throw in a game of chance.
type Throws struct {
	People    []int `json:"people"`
	Computers []int `json:"computers"`
	// Odds are the weights of the kinds under the game's rules.
	Odds []int `json:"odds"`
}

// Shelf is the history of one game.
type Shelf struct {
	Store *store.Store
	Game  string
}

// Add files an encoded record under its summary, in place of any other ending of the same game.
func (s Shelf) Add(entry Entry, encoded []byte) {
	name := s.nameByMoves(encoded)
	if !s.load(name).found() {
		name = s.nameByIdentity(encoded)
	}
	f := file{Entry: entry, Record: encoded}
	document(name, f.version()).Save(s.Store, f)
}

// Has tells whether any ending of a game is filed.
func (s Shelf) Has(encoded []byte) bool { return s.load(s.nameByIdentity(encoded)).found() }

// Remove takes a game out again, when its last move is undone.
func (s Shelf) Remove(encoded []byte) {
	s.Store.Remove(s.nameByIdentity(encoded))
	s.Store.Remove(s.nameByMoves(encoded))
}

// Supersede removes the old form of a game whose revised form has been added.
// Only an entry named for its moves is still there to remove.
func (s Shelf) Supersede(old, revised []byte) {
	if name := s.nameByMoves(old); name != s.nameByMoves(revised) {
		s.Store.Remove(name)
	}
}

// Entries returns the summaries, newest first. It stops early if ctx is cancelled.
func (s Shelf) Entries(ctx context.Context) []Entry {
	return s.EntriesWithProgress(ctx, func(int, int) {})
}

// EntriesWithProgress is Entries, calling progress on the same goroutine after each file.
func (s Shelf) EntriesWithProgress(ctx context.Context, progress func(read, total int)) []Entry {
	var entries []Entry
	names := entryNames(s.Store.List(folderOf(s.Game)))
	for i, name := range names {
		if yield.Poll(ctx) != nil {
			break
		}
		if f := s.load(name); f.found() {
			entries = append(entries, f.Entry)
		}
		progress(i+1, len(names))
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Ended.Compare(a.Ended) })
	yield.ToBrowser()
	return entries
}

// Record returns an entry's record for record.DecodeStored, or nil if it is gone.
func (s Shelf) Record(entry Entry) []byte {
	var encoded []byte
	s.Store.Load(entry.Name, func(data []byte) error {
		var f file
		err := document(entry.Name, latestVersion).Decode(data, &f)
		if err == nil {
			encoded, err = f.encodedRecord()
		}
		return err
	})
	return encoded
}

// Clear removes every entry that this version can read.
func (s Shelf) Clear() {
	for _, entry := range s.Entries(context.Background()) {
		s.Store.Remove(entry.Name)
		yield.ToBrowser()
	}
	s.Store.Retry() // in the space that this freed
}

func (s Shelf) load(name string) file {
	f := document(name, latestVersion).Load(s.Store, func() file { return file{} })
	f.Name = name
	return f
}
