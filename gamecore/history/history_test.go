package history

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/store"
)

func TestShelf(t *testing.T) {
	files := store.Memory()
	var problems []store.Problem
	shelf := Shelf{store.New(files, func(p store.Problem) { problems = append(problems, p) }), "game"}
	for _, score := range []int{1, 3, 2, 3, 4} {
		shelf.Add(Entry{Ended: time.Unix(int64(score), 0), Score: score}, fmt.Appendf(nil, "[%d]", score))
	}
	shelf.Remove([]byte("[4]"))
	const newer = `{"version":3,"data":[]}`
	if err := files.Write("history/game/newer.json", []byte(newer)); err != nil {
		t.Fatal(err)
	}

	var records []string
	for _, entry := range shelf.Entries(t.Context()) {
		records = append(records, string(shelf.Record(entry)))
	}
	if want := []string{"[3]", "[2]", "[1]"}; !slices.Equal(records, want) {
		t.Errorf("records %v, want %v", records, want)
	}

	shelf.Clear()
	left, _ := files.List("history/game")
	if !slices.Equal(left, []string{"history/game/newer.json"}) || len(problems) != 1 {
		t.Errorf("after clearing: files %v, problems %v", left, problems)
	}
}

func TestTotals(t *testing.T) {
	var entries []Entry
	for i, result := range []Result{Won, "", Won, Lost, Won, Won, Won, Drawn} {
		entries = append(entries, Entry{Kind: "b", Result: result, Score: i})
	}
	got := ByKind(append(entries, Entry{Kind: "a"}))
	want := []Totals{{Kind: "a", Games: 1}, {Kind: "b", Games: 8, Won: 5, Drawn: 1, Lost: 1, Streak: 2, BestStreak: 3, BestScore: 7}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTotalsSplitBoardsAndLeavePracticeOut(t *testing.T) {
	entries := []Entry{
		{Kind: "a", Board: "4x4/3", Result: Won},
		{Kind: "a", Board: "4x4/3", Result: Lost, Score: 9, Practice: true},
		{Kind: "a", Board: "4x4/3", Result: Won},
		{Kind: "a", Board: "3x3/3", Result: Drawn},
		{Kind: "b", Result: Won, Practice: true},
	}
	want := []Totals{{Kind: "a", Board: "3x3/3", Games: 1, Drawn: 1}, {Kind: "a", Board: "4x4/3", Games: 2, Won: 2, Streak: 2, BestStreak: 2}}
	if got := ByKind(entries); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := Total(entries); got != (Totals{Games: 3, Won: 2, Drawn: 1, Streak: 2, BestStreak: 2}) {
		t.Errorf("in all %+v", got)
	}
}

func newShelf(t *testing.T, files store.Files) Shelf {
	return Shelf{store.New(files, func(p store.Problem) { t.Errorf("reported %v", p) }), "tictactoe"}
}

func TestAGameIsCountedOnce(t *testing.T) {
	const game = `{"game":"tictactoe","started":"2027-02-07T10:00:00Z","options":{"size":3},"seed":"1","moves":["1"]}`
	edited := func(pairs ...string) []byte { return []byte(strings.NewReplacer(pairs...).Replace(game)) }
	const started = `"started":"2027-02-07T10:00:00Z",`
	for name, c := range map[string]struct {
		first, second []byte
		want          int
	}{
		"another ending":  {edited(), edited(`["1"]`, `["2"],"help":{"undo":true}`), 1},
		"another seed":    {edited(), edited(`"seed":"1"`, `"seed":"2"`), 2},
		"another start":   {edited(), edited("00Z", "00.001Z"), 2},
		"another tally":   {edited(), edited(":3", `:3,"tally":{"x":1}`), 1},
		"a retry":         {edited(), edited(`"seed"`, `"practice":true,"seed"`), 2},
		"no start, twice": {edited(started, ""), edited(started, ""), 1},
		"no start":        {edited(started, ""), edited(started, "", `["1"]`, `["2"]`), 2},
	} {
		files := store.Memory()
		newShelf(t, files).Add(Entry{Ended: time.Unix(1, 0)}, c.first)
		shelf := newShelf(t, files)
		shelf.Add(Entry{Ended: time.Unix(2, 0)}, c.second)
		entries := shelf.Entries(t.Context())
		if len(entries) != c.want || !bytes.Equal(shelf.Record(entries[0]), c.second) {
			t.Errorf("%s: %+v", name, entries)
		}
		shelf.Remove(c.second)
		if left := shelf.Entries(t.Context()); len(left) != c.want-1 {
			t.Errorf("%s: an undo left %+v", name, left)
		}
	}
}

// samples returns a copy of a version's entries.
func samples(t *testing.T, version string) Shelf {
	root := t.TempDir()
	if err := os.CopyFS(filepath.Join(root, "history", "tictactoe"), os.DirFS(filepath.Join("testdata", version))); err != nil {
		t.Fatal(err)
	}
	return newShelf(t, store.Disk(root))
}

func TestAnEntryNamedForItsMovesIsStillFound(t *testing.T) {
	shelf := samples(t, "v1")
	entry := shelf.Entries(t.Context())[0]
	encoded := shelf.Record(entry)
	shelf.Add(entry, encoded)
	if entries := shelf.Entries(t.Context()); len(entries) != 1 {
		t.Errorf("filed again: %+v", entries)
	}
	shelf.Remove(encoded)
	if entries := shelf.Entries(t.Context()); len(entries) != 0 {
		t.Errorf("undone: %+v", entries)
	}
}

func TestOnlyPracticeIsHiddenFromTheFirstRelease(t *testing.T) {
	for practice, want := range map[bool]error{false: nil, true: store.ErrNewer} {
		files := store.Memory()
		shelf := newShelf(t, files)
		shelf.Add(Entry{Board: "3x3/3", Practice: practice}, []byte("[]"))
		name := shelf.Entries(t.Context())[0].Name
		data, _ := files.Read(name)
		if err := document(name, 1).Decode(data, &file{}); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", data, err, want)
		}
	}
}

func TestReadingReportsProgressAndCanBeCancelled(t *testing.T) {
	shelf := newShelf(t, store.Memory())
	for n := range 5 {
		shelf.Add(Entry{}, fmt.Appendf(nil, "[%d]", n))
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reports []string
	entries := shelf.EntriesWithProgress(ctx, func(read, total int) {
		reports = append(reports, fmt.Sprint(read, "/", total))
		if read == 3 {
			cancel()
		}
	})
	if len(entries) != 3 || !slices.Equal(reports, []string{"1/5", "2/5", "3/5"}) {
		t.Errorf("read %d, and reported %v", len(entries), reports)
	}
}

func FuzzEntry(f *testing.F) {
	names, _ := filepath.Glob("testdata/v*/*.json")
	for _, name := range names {
		data, _ := os.ReadFile(name)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		files, problems := store.Memory(), 0
		if err := files.Write("history/game/a.json", data); err != nil {
			t.Fatal(err)
		}
		shelf := Shelf{store.New(files, func(store.Problem) { problems++ }), "game"}
		entries := shelf.Entries(t.Context())
		if len(entries)+problems != 1 {
			t.Fatalf("%d entries and %d problems", len(entries), problems)
		}
		for _, entry := range entries {
			if shelf.Record(entry) == nil && !entry.RecordDropped && problems == 0 {
				t.Error("a record went missing in silence")
			}
		}
	})
}
