// Package history keeps finished games, one file each, so that two copies of
// the app never write to the same file and starting up reads none of them.
package history

import (
	"context"
	"slices"

	"madang/gamecore/internal/yield"
	"madang/gamecore/store"
)

// Shelf is the history of one game.
type Shelf struct {
	Store *store.Store
	Game  string
}

// Add files an encoded record under its summary, in place of any other ending of the same game.
func (s Shelf) Add(entry Entry, encoded []byte) {
	name := s.nameByMoves(encoded)
	earlier := s.load(name)
	if !earlier.found() {
		name = s.nameByIdentity(encoded)
		earlier = s.load(name)
	}
	entry.keepPlaces(earlier.Entry)
	entry.Order = s.orderFor(entry.Ended)
	f := file{Entry: entry, Record: encoded}
	document(name, f.version()).Save(s.Store, f)
	s.noteAdded(name)
}

// Has tells whether any ending of a game is filed.
func (s Shelf) Has(encoded []byte) bool { return s.load(s.nameByIdentity(encoded)).found() }

// IsEmpty tells whether there is no game, without listing years of them.
func (s Shelf) IsEmpty() bool {
	isFiled := func(name string) bool { return s.load(name).found() }
	return !slices.ContainsFunc(s.newestPaths(), isFiled) && len(s.names()) == 0
}

// Remove takes a game out again, when its last move is undone.
func (s Shelf) Remove(encoded []byte) {
	for _, name := range []string{s.nameByIdentity(encoded), s.nameByMoves(encoded)} {
		if s.load(name).found() {
			s.Store.Remove(name)
		}
	}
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
	return s.read(ctx, s.names(), whole, progress)
}

func (s Shelf) names() []string { return entryNames(s.Store.List(folderOf(s.Game))) }

func (s Shelf) read(ctx context.Context, names []string, keep func(Entry) Entry, progress func(int, int)) []Entry {
	entries := slices.Grow([]Entry(nil), len(names))
	for i, name := range names {
		if yield.Poll(ctx) != nil {
			break
		}
		if f := s.load(name); f.found() {
			entries = append(entries, keep(f.Entry))
		}
		progress(i+1, len(names))
	}
	s.sort(entries)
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
	s.Store.Remove(s.LatestFile().Name)
	s.Store.Remove(s.newestFile().Name)
	s.Store.Retry() // in the space that this freed
}

func (s Shelf) load(name string) file {
	f := document(name, latestVersion).Load(s.Store, func() file { return file{} })
	f.Name = name
	return f
}
