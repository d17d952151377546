package history

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/store"
)

func noProgress(int, int) {}

func addScores(shelf Shelf, from, to int) {
	for score := from; score <= to; score++ {
		shelf.Add(Entry{Ended: time.Unix(int64(score), 0), Score: score}, fmt.Appendf(nil, "[%d]", score))
	}
}

func scores(entries []Entry) (scores []int) {
	for _, entry := range entries {
		scores = append(scores, entry.Score)
	}
	return scores
}

func TestTheNewestAreKnownWithoutReadingTheRest(t *testing.T) {
	files := store.Memory()
	addScores(newShelf(t, files), 1, 30)
	addScores(newShelf(t, files), 31, 40) // another copy of the app
	shelf := newShelf(t, files)
	got, want := scores(shelf.Newest(t.Context())), scores(shelf.Entries(t.Context()))[:newestCount]
	if !slices.Equal(got, want) || got[0] != 40 {
		t.Errorf("the newest are %v, want %v", got, want)
	}
	shelf.Clear()
	if _, err := files.Read(shelf.newestFile().Name); err == nil {
		t.Error("the names outlive the games")
	}
}

func TestAWrongGuessAtTheNewestIsPutRightInSilence(t *testing.T) {
	for name, guess := range map[string]string{
		"damaged":                `{"version":1,"da`,
		"emptied by a power cut": ``,
		"of another device":      `{"version":1,"data":["gone.json","../../settings.json",""]}`,
		"behind the files":       `{"version":1,"data":[]}`,
	} {
		files := store.Memory()
		shelf := newShelf(t, files)
		addScores(shelf, 1, 3)
		if err := files.Write(shelf.newestFile().Name, []byte(guess)); err != nil {
			t.Fatal(err)
		}
		first := shelf.Newest(t.Context())
		all := shelf.Outlines(t.Context(), noProgress)
		next := shelf.Newest(t.Context())
		if want := []int{3, 2, 1}; len(first) > 0 || !slices.Equal(scores(all), want) || !slices.Equal(scores(next), want) {
			t.Errorf("%s: first %v, then %v, and next time %v", name, scores(first), scores(all), scores(next))
		}
	}
}

func TestAnOutlineLeadsToItsWholeEntry(t *testing.T) {
	shelf := newShelf(t, store.Memory())
	shelf.Add(Entry{Lineup: &Lineup{Sides: []Side{{Name: "Mina"}}}}, []byte("[]"))
	listed := shelf.Outlines(t.Context(), noProgress)[0]
	if listed.Lineup != nil || shelf.Whole(listed).Lineup.Sides[0].Name != "Mina" {
		t.Errorf("the outline is %+v, and the entry %+v", listed, shelf.Whole(listed))
	}
}

// yearsOfPlay writes games of yutnori's size to a disk.
func yearsOfPlay(b *testing.B, games int) store.Files {
	root, counts := b.TempDir(), []int{2, 5, 9, 9, 3, 1, 0}
	if err := os.MkdirAll(filepath.Join(root, folderOf("game")), 0o700); err != nil {
		b.Fatal(err)
	}
	f := file{Record: []byte(`[` + strings.Repeat(`"geol","geol:5-23",`, 50) + `"do"]`), Entry: Entry{
		Kind: "skilled", Result: Won, Winner: 1, Throws: &Throws{counts, counts, counts},
		Lineup: &Lineup{Sides: []Side{{Name: "Tigers", Members: []string{"Mina", "준"}}, {Computer: "skilled"}}},
	}}
	for n := range games {
		f.Ended = time.Unix(int64(n)*3600, 0)
		name := Shelf{Game: "game"}.nameFor(fmt.Append(nil, n))
		data, err := document(name, 1).Encode(f)
		if err == nil {
			err = os.WriteFile(filepath.Join(root, name), data, 0o600)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	return store.Disk(root)
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkOpening times the two steps of opening History, and gives the memory that its list then holds.
func BenchmarkOpening(b *testing.B) {
	for _, games := range []int{5_000, 50_000} {
		files := yearsOfPlay(b, games)
		open := func() Shelf { return Shelf{store.New(files, func(p store.Problem) { b.Error(p) }), "game"} }
		b.Run(fmt.Sprint("all/", games), func(b *testing.B) {
			before := heapInUse()
			var shelf Shelf
			var entries []Entry
			for b.Loop() {
				shelf = open()
				entries = shelf.Outlines(context.Background(), noProgress)
			}
			b.ReportMetric((heapInUse()-before)/(1<<20), "MB-held")
			if len(entries) != games || len(shelf.newestNames()) != newestCount {
				b.Fatalf("read %d games", len(entries))
			}
		})
		b.Run(fmt.Sprint("first-rows/", games), func(b *testing.B) {
			if len(open().newestNames()) == 0 {
				open().Outlines(context.Background(), noProgress)
			}
			for b.Loop() {
				if rows := open().Newest(context.Background()); len(rows) != newestCount {
					b.Fatalf("read %d games", len(rows))
				}
			}
		})
	}
}
