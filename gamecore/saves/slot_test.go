package saves

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/record"
	"madang/gamecore/schedule"
	"madang/gamecore/snake"
	"madang/gamecore/store"
)

func TestMain(m *testing.M) { gametest.RunSeeded(m) }

type snakeSlot = Slot[snake.Options, *snake.State, snake.Move]

func openSlot(s *store.Store) *snakeSlot {
	return NewSlot(s, schedule.NewManual().Now, Single(snake.DefaultOptions, snake.Summarise))
}

// crashSteps take a snake from its start into the border.
var crashSteps = len(played(0, 100).Moves())

// played returns a game in which the snake goes straight on, as far as it can.
func played(seed uint64, steps int) *snake.Record {
	game := gametest.Must(record.New[snake.Options, *snake.State, snake.Move](snake.DefaultOptions(), seed))
	for len(game.Moves()) < steps && !game.State().Over() {
		if err := game.Play(snake.Move{}); err != nil {
			panic(err)
		}
	}
	return game
}

func encoded(game *snake.Record) string {
	if game == nil {
		return "no game"
	}
	return string(gametest.Must(game.Encode()))
}

func write(t *testing.T, files store.Files, name, text string) {
	t.Helper()
	if err := files.Write(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func TestVersion1OpensWholeAndIsWrittenTheSame(t *testing.T) {
	samples, rewritten := gametest.Samples(t, "testdata/v1"), store.Memory()
	from, to := gametest.Store(t, samples), gametest.Store(t, rewritten)
	old, slot := openSlot(from), openSlot(to)
	const replaced = "snake.replaced.json"
	if kept := old.Kept(); len(kept) != 1 || kept[0].Name != replaced || LastFinished(from) != "snake" {
		t.Fatalf("the games to bring back are %+v", kept)
	}
	slot.Save(played(1, crashSteps))
	slot.Replace(old.file(replaced).read())
	slot.Replace(old.Saved())
	slot.Remember(old.Options())
	const kind = "classic/small/fast"
	NewBests(to, "snake").Add(history.Entry{Kind: kind, Score: NewBests(from, "snake").Of(kind).Score})
	for _, name := range gametest.Must(samples.List(".")) {
		got := gametest.Must(rewritten.Read(strings.Replace(name, replaced, slot.LastKept(), 1)))
		if !slices.Equal(got, gametest.Must(samples.Read(name))) {
			t.Errorf("%s became %s", name, got)
		}
	}
}

func TestOnlyAGameThatCanGoOnIsBroughtBack(t *testing.T) {
	for _, steps := range []int{0, crashSteps} {
		files := store.Memory()
		write(t, files, "snake.replaced.json", encoded(played(1, steps)))
		if slot := openSlot(gametest.Store(t, files)); slot.HasKept() || slot.BringBack("snake.replaced.json") || slot.Saved() != nil {
			t.Errorf("brought back %s", encoded(slot.Saved()))
		}
	}
}

func TestANewerVersionsFilesAreNeverWrittenOver(t *testing.T) {
	const newer = `{"format":"madang-record","version":99,"data":{}}`
	files, names := store.Memory(), []string{"last-finished.json", "snake.best.json", "snake.replaced.json", "snake.save.json", "snake.setup.json"}
	var want, reported []store.Problem
	for _, name := range names {
		write(t, files, name, newer)
		want = append(want, store.Problem{Trouble: store.Newer, Name: name})
	}
	s := store.New(files, func(p store.Problem) { reported = append(reported, p) })
	slot := openSlot(s)
	slot.Remember(snake.DefaultOptions())
	slot.Replace(played(1, 2))
	slot.Replace(played(2, 2))
	slot.Save(played(2, crashSteps))
	NewBests(s, "snake").Add(history.Entry{Kind: "any", Score: 1})
	if !slot.BringBack(slot.Kept()[0].Name) || slot.Saved().Seed() != 1 {
		t.Errorf("play did not go on: %s", encoded(slot.Saved()))
	}
	for i, name := range names {
		if got := string(gametest.Must(files.Read(name))); got != newer || !slices.Contains(reported, want[i]) {
			t.Errorf("%s became %s, with the reports %v", name, got, reported)
		}
	}
}

func TestEveryFileEmptyIsOneReport(t *testing.T) {
	files, reports := gametest.Samples(t, "testdata/v1"), 0
	for _, name := range gametest.Must(files.List(".")) {
		write(t, files, name, "")
	}
	s := store.New(files, func(store.Problem) { reports++ })
	slot := openSlot(s)
	got := fmt.Sprint(slot.Saved(), slot.HasKept(), slot.Options(), NewBests(s, "snake").Of("any"), LastFinished(s) == "")
	if want := fmt.Sprint(nil, false, snake.DefaultOptions(), Best{}, true); got != want || reports != 1 {
		t.Errorf("read %s, with %d reports", got, reports)
	}
}

func TestAHalfMadeSetUpIsNotStored(t *testing.T) {
	files := store.Memory()
	slot := openSlot(gametest.Store(t, files))
	whole := snake.Options{Mode: snake.Maze, Size: snake.Large, Pace: snake.Fast}
	halfMade := whole
	halfMade.Watch = true
	slot.Remember(whole)
	slot.Remember(halfMade)
	if stored := openSlot(gametest.Store(t, files)).Options(); stored != whole || slot.Options() != halfMade {
		t.Errorf("stored %+v, and remembered %+v", stored, slot.Options())
	}
}

// failing files take no change while they are broken.
type failing struct {
	store.Files
	broken bool
}

func (f *failing) Write(name string, data []byte) error {
	if f.broken {
		return store.ErrQuota
	}
	return f.Files.Write(name, data)
}

func (f *failing) Remove(name string) error {
	if f.broken {
		return fs.ErrPermission
	}
	return f.Files.Remove(name)
}

// Whenever the disk works again, a restart finds what a disk that never failed would hold.
func TestAnySavingOnAFailingDiskHeals(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		disk, soundDisk := &failing{Files: store.Memory()}, store.Memory()
		troubled := store.New(disk, func(store.Problem) {})
		slots := []*snakeSlot{openSlot(troubled), openSlot(gametest.Store(t, soundDisk))}
		both := func(do func(*snakeSlot)) {
			for _, slot := range slots {
				do(slot)
			}
		}
		seed := uint64(0)
		start := func(*rapid.T) {
			seed++
			both(func(slot *snakeSlot) { slot.Replace(played(seed, 0)) })
		}
		start(t)
		t.Repeat(map[string]func(*rapid.T){
			"start": start,
			"play or undo": func(t *rapid.T) {
				steps := rapid.SampledFrom([]int{1, 2, crashSteps}).Draw(t, "steps")
				both(func(slot *snakeSlot) { moveTo(slot, steps) })
			},
			"bring back":    func(*rapid.T) { both(func(slot *snakeSlot) { slot.BringBack(slot.LastKept()) }) },
			"break or mend": func(*rapid.T) { disk.broken = !disk.broken },
			"": func(t *rapid.T) {
				if got, want := describe(slots[0]), describe(slots[1]); got != want {
					t.Fatalf("it holds %s, want %s", got, want)
				}
			},
		})
		disk.broken = false
		troubled.Flush()
		if got, want := describe(openSlot(gametest.Store(t, disk))), describe(slots[1]); got != want {
			t.Fatalf("a restart finds %s, want %s", got, want)
		}
	})
}

func moveTo(slot *snakeSlot, steps int) {
	before := slot.Playing()
	after := played(before.Seed(), steps)
	after.Started, after.Practice = before.Started, before.Practice
	slot.Revise(before, after)
}

func describe(slot *snakeSlot) string {
	text := encoded(slot.Saved()) + fmt.Sprint(slot.Kept()) + LastFinished(slot.store)
	for _, entry := range slot.shelf().Entries(context.Background()) {
		text += entry.Ended.Format(time.RFC3339) + string(slot.shelf().Record(entry))
	}
	return text
}
