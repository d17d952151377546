package history

import (
	"context"
	"path"
	"slices"

	"madang/gamecore/store"
)

// Reading years of games takes seconds, so a small file names the newest, for a list to start with.
// It is only a guess: the entries come from their own files, and Outlines puts the guess right.
// So no kill, restore, second copy or older release can leave History wrong.

// newestCount is more than a screen shows.
const newestCount = 24

func (s Shelf) newestFile() store.Document[[]string] {
	return store.Document[[]string]{Name: folderOf(s.Game) + ".newest.json", Version: 1}
}

// newestNames takes a damaged file for an empty one, as nothing is lost with it.
func (s Shelf) newestNames() (names []string) {
	s.Store.Load(s.newestFile().Name, func(data []byte) error {
		if s.newestFile().Decode(data, &names) != nil {
			names = nil
		}
		return nil
	})
	return names[:min(len(names), newestCount)]
}

func (s Shelf) newestPaths() (paths []string) {
	for _, name := range s.newestNames() {
		paths = append(paths, folderOf(s.Game)+"/"+path.Base(name))
	}
	return entryNames(paths)
}

func (s Shelf) noteNewest(names []string) {
	names = names[:min(len(names), newestCount)]
	if !slices.Equal(names, s.newestNames()) {
		s.newestFile().Save(s.Store, append([]string{}, names...))
	}
}

func (s Shelf) noteAdded(name string) {
	name = path.Base(name)
	others := slices.DeleteFunc(s.newestNames(), func(other string) bool { return other == name })
	s.noteNewest(slices.Insert(others, 0, name))
}

// Newest returns the entries that were the newest when last seen, as quickly for any size of History.
func (s Shelf) Newest(ctx context.Context) []Entry {
	return s.read(ctx, s.newestPaths(), whole, func(int, int) {})
}

// Outlines is EntriesWithProgress without the throws and lineups, which take most of the memory.
func (s Shelf) Outlines(ctx context.Context, progress func(read, total int)) []Entry {
	entries := s.read(ctx, s.names(), outline, progress)
	if ctx.Err() == nil {
		var names []string
		for _, entry := range entries[:min(len(entries), newestCount)] {
			names = append(names, path.Base(entry.Name))
		}
		s.noteNewest(names)
	}
	return entries
}

// Whole returns all of the entry that an outline stands for, or the outline if its file is gone.
func (s Shelf) Whole(outline Entry) Entry {
	if f := s.load(outline.Name); f.found() {
		return f.Entry
	}
	return outline
}

func whole(e Entry) Entry { return e }

func outline(e Entry) Entry {
	e.Throws = nil
	e.Lineup = nil
	return e
}

// Span is the entries from one index up to another.
type Span struct{ From, To int }

// Holds tells whether an index is in the span.
func (s Span) Holds(index int) bool { return s.From <= index && index < s.To }
