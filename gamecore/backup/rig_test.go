package backup_test

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"madang/gamecore/backup"
	"madang/gamecore/history"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/today"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
	"madang/gamecore/yutnori/yutgame"
)

var (
	newYear = time.Date(2027, 2, 7, 10, 0, 0, 0, time.UTC)
	rules   = slices.Concat(saves.BackupRules(tictactoe.Definition), saves.BackupRules(yutgame.Definition),
		people.BackupRules(), []backup.Rule{puzzle.BackupRule(), today.BackupRule()})
)

func quiet(int, int) {}

// failer is a test, a benchmark or a property.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func over(files store.Files) *store.Store { return store.New(files, func(store.Problem) {}) }

func backUp(files store.Files) []byte {
	return must(backup.Make(context.Background(), over(files), newYear, quiet))
}

func open(data []byte) (*backup.Backup, error) {
	return backup.Open(context.Background(), data, rules, quiet)
}

func restore(files store.Files, data []byte) backup.Report {
	return must(open(data)).Restore(over(files), quiet)
}

func contentsOf(files store.Files) map[string]string {
	all := map[string]string{}
	for _, name := range must(files.All()) {
		all[name] = string(must(files.Read(name)))
	}
	return all
}

func holding(contents map[string]string) store.Files {
	files := store.Memory()
	for name, text := range contents {
		must(0, files.Write(name, []byte(text)))
	}
	return files
}

func checkTally(t failer, got, want backup.Tally) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Fatalf("counted %v, want %v", got, want)
	}
}

// game returns the first moves of a game that the first player wins in five.
func game(id, moves int) *tictactoe.Record {
	g := must(record.New[tictactoe.Options, tictactoe.Board, tictactoe.Cell](tictactoe.Options{Size: 3, Line: 3}, 1))
	g.Started = newYear.Add(time.Duration(id) * time.Minute)
	for _, cell := range []string{"1", "4", "2", "5", "3"}[:moves] {
		must(0, g.Play(must(record.ParseMove[tictactoe.Cell](cell))))
	}
	return g
}

func slotOf(files store.Files, now time.Time) *saves.Slot[tictactoe.Options, tictactoe.Board, tictactoe.Cell] {
	return saves.NewSlot(over(files), func() time.Time { return now }, tictactoe.Definition)
}

func entriesOf(files store.Files) []history.Entry {
	return history.Shelf{Store: over(files), Game: "tictactoe"}.Entries(context.Background())
}

var errKilled = errors.New("killed")

// limited are files that take so many changes, and then fail.
type limited struct {
	store.Files
	mu      sync.Mutex
	changes int
	cause   error
}

func (l *limited) change(do func() error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.changes--
	if l.changes < 0 {
		return l.cause
	}
	return do()
}

func (l *limited) Write(name string, data []byte) error {
	return l.change(func() error { return l.Files.Write(name, data) })
}

func (l *limited) Remove(name string) error {
	return l.change(func() error { return l.Files.Remove(name) })
}

// BenchmarkTenThousandGames times whole games of yutnori, between a folder on disk and a backup.
func BenchmarkTenThousandGames(b *testing.B) {
	const games = 10_000
	source := store.Memory()
	slot, played := saves.NewSlot(over(source), time.Now, yutgame.Definition), wholeGame()
	for i := range games {
		played.Started = newYear.Add(time.Duration(i) * time.Minute)
		slot.File(played, nil)
	}
	data, disk := backUp(source), store.Disk(b.TempDir())
	restore(disk, data)
	b.Run("back up", func(b *testing.B) {
		for b.Loop() {
			b.ReportMetric(float64(len(backUp(disk)))/1e6, "MB")
		}
	})
	b.Run("restore", func(b *testing.B) {
		for b.Loop() {
			checkTally(b, restore(store.Disk(b.TempDir()), data).Added, backup.Tally{backup.Finished: games, backup.Settings: 1})
		}
	})
	b.Run("restore again", func(b *testing.B) {
		for b.Loop() {
			checkTally(b, restore(disk, data).Added, nil)
		}
	})
}

func wholeGame() *yutnori.Record {
	played := must(record.New[yutnori.Options, yutnori.State, yutnori.Move](yutnori.DefaultOptions(), 1))
	for !played.State().Over() {
		move, isThrow := yutgame.Definition.Cast(played)
		if !isThrow {
			move = yutgame.Definition.Choices(played.State())[0]
		}
		must(0, played.Play(move))
	}
	return played
}
