package backup_test

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"madang/gamecore/backup"
	"madang/gamecore/history"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/store"
	"madang/gamecore/today"
	"madang/gamecore/yutnori/puzzle"
)

// drawDevice returns a device, and the games in its History. It shares some with any other, in any form.
func drawDevice(t *rapid.T) (store.Files, []int) {
	files := store.Memory()
	ids := rapid.SliceOfDistinct(rapid.IntRange(0, 5), rapid.ID).Draw(t, "finished")
	for _, id := range ids {
		played := game(id, 5)
		ended := played.Started.Add(time.Duration(rapid.IntRange(1, 2).Draw(t, "took")) * time.Second)
		encoded := must(played.Encode())
		summary := fmt.Sprintf(`"ended":%s,"kind":"game %d"`, must(ended.MarshalJSON()), id)
		key := fmt.Sprintf(`{"game":"tictactoe","seed":"1","started":%s,"practice":false}`, must(played.Started.MarshalJSON()))
		forms := []string{`"record":` + string(encoded), `"packed":"` + must(record.Pack(encoded)) + `"`, `"recordDropped":true`}
		if rapid.Bool().Draw(t, "first release") {
			key = string(encoded)
			forms = forms[:2+id%2]
		} else {
			forms = forms[:3-id%2] // two summaries under different names cannot be told for one game
		}
		sum := sha256.Sum256([]byte(key))
		text := fmt.Sprintf(`{"version":2,"data":{%s,%s}}`, summary, rapid.SampledFrom(forms).Draw(t, "form"))
		must(0, files.Write(fmt.Sprintf("history/tictactoe/%x.json", sum[:10]), []byte(text)))
	}
	for _, id := range rapid.SliceOfNDistinct(rapid.IntRange(6, 9), 0, 3, rapid.ID).Draw(t, "unfinished") {
		slotOf(files, newYear).Replace(game(id, rapid.IntRange(1, 4).Draw(t, "moves")))
	}
	for range rapid.IntRange(0, 3).Draw(t, "scores") {
		saves.NewBests(over(files), "tictactoe").Add(history.Entry{
			Kind: rapid.SampledFrom([]string{"a", "b"}).Draw(t, "kind"), Score: rapid.IntRange(1, 9).Draw(t, "score"),
			Grade: rapid.SampledFrom([]string{"", "A", "S"}).Draw(t, "grade"), Result: history.Lost,
		})
	}
	for _, day := range rapid.SliceOfN(rapid.IntRange(0, 5), 0, 3).Draw(t, "days") {
		solveDaily(files, newYear.AddDate(0, 0, day))
	}
	return files, ids
}

// achievements are a device's History, in order and with its records, and its bests.
func achievements(files store.Files) string {
	var all strings.Builder
	shelf, bests := history.Shelf{Store: over(files), Game: "tictactoe"}, saves.NewBests(over(files), "tictactoe")
	for _, entry := range entriesOf(files) {
		fmt.Fprintf(&all, "%v %s\n", entry, shelf.Record(entry))
	}
	return fmt.Sprint(all.String(), bests.Of("a"), bests.Of("b"))
}

// furthest returns the most moves that the files have of each unfinished game.
func furthest(devices ...store.Files) map[int]int {
	most := map[int]int{}
	for _, files := range devices {
		texts := slices.Collect(maps.Values(contentsOf(files)))
		for id := 6; id <= 9; id++ {
			for moves := 1; moves < 5; moves++ {
				if slices.Contains(texts, string(must(game(id, moves).Encode()))) {
					most[id] = max(most[id], moves)
				}
			}
		}
	}
	return most
}

func TestBackupsMergeTheSameInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var devices []store.Files
		finished := map[int]bool{}
		for range 3 {
			files, ids := drawDevice(t)
			devices = append(devices, files)
			for _, id := range ids {
				finished[id] = true
			}
		}
		merged := func(first store.Files, others []store.Files) store.Files {
			files := holding(contentsOf(first))
			for _, other := range others {
				restore(files, backUp(other))
			}
			return files
		}
		shuffled := rapid.Permutation(devices).Draw(t, "order")
		one, other := merged(store.Memory(), devices), merged(shuffled[0], shuffled[1:])
		if a, b := achievements(one), achievements(other); a != b || len(entriesOf(one)) != len(finished) {
			t.Fatalf("of %d games:\n%s\nand\n%s", len(finished), a, b)
		}
		if got, want := furthest(other), furthest(devices...); !maps.Equal(got, want) {
			t.Fatalf("the unfinished games have %v moves, want %v", got, want)
		}
		before := contentsOf(one)
		for _, device := range devices {
			checkTally(t, restore(one, backUp(device)).Added, nil)
		}
		if !maps.Equal(contentsOf(one), before) {
			t.Fatalf("a second restore changed a file")
		}
	})
}

func TestAKillAtAnyWriteLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		device, _ := drawDevice(t)
		source, _ := drawDevice(t)
		data, whole := backUp(source), holding(contentsOf(device))
		restore(whole, data)
		for changes, finished := 0, false; !finished; changes++ {
			files := holding(contentsOf(device))
			dying := &limited{Files: files, changes: changes, cause: errKilled}
			restore(dying, data)
			finished = dying.changes >= 0
			for _, entry := range entriesOf(device) {
				if !slices.ContainsFunc(entriesOf(files), func(e history.Entry) bool { return e.Kind == entry.Kind }) {
					t.Fatalf("after %d changes, %s is lost", changes, entry.Kind)
				}
			}
			if !maps.Equal(furthest(files), furthest(files, device)) {
				t.Fatalf("after %d changes, an unfinished game is lost", changes)
			}
			restore(files, data)
			if got, want := achievements(files), achievements(whole); got != want {
				t.Fatalf("after %d changes and another restore:\n%s\nwant\n%s", changes, got, want)
			}
		}
	})
}

func TestAnUnfinishedGameIsNeverOverwritten(t *testing.T) {
	source := store.Memory()
	slotOf(source, newYear).Save(game(1, 3))
	for name, c := range map[string]struct{ id, moves, wantSaved, wantKept, wantAdded int }{
		"another game":      {2, 2, 2, 1, 1},
		"less far":          {1, 2, 2, 1, 1},
		"further":           {1, 4, 4, 0, 0},
		"its ending":        {1, 5, 5, 0, 0},
		"another's ending":  {2, 5, 3, 0, 1},
		"one not yet begun": {2, 0, 3, 0, 1},
	} {
		files := store.Memory()
		slotOf(files, newYear).Save(game(c.id, c.moves))
		added := restore(files, backUp(source)).Added[backup.Unfinished]
		slot := slotOf(files, newYear)
		if saved, kept := len(slot.Saved().Moves()), len(slot.Kept()); saved != c.wantSaved || kept != c.wantKept || added != c.wantAdded {
			t.Errorf("%s: the save has %d moves, with %d kept and %d added", name, saved, kept, added)
		}
	}
}

func TestRestoredGamesTakeTheirPlacesInHistory(t *testing.T) {
	source, files := store.Memory(), store.Memory()
	for id, device := range []store.Files{source, files, source} {
		slotOf(device, newYear.AddDate(0, 0, id)).File(game(id, 5), nil)
	}
	restore(files, backUp(source))
	var days []int
	for _, entry := range entriesOf(files) {
		days = append(days, entry.Ended.Day())
	}
	if !slices.Equal(days, []int{9, 8, 7}) {
		t.Errorf("History has the days %v", days)
	}
}

func TestSolvedDaysAreJoined(t *testing.T) {
	source, files := store.Memory(), store.Memory()
	for day, device := range map[int]store.Files{0: source, 3: source, 2: files, 4: files} {
		solved := store.Memory()
		solveDaily(solved, newYear.AddDate(0, 0, day))
		restore(device, backUp(solved))
	}
	checkTally(t, restore(files, backUp(source)).Added, backup.Tally{backup.Puzzles: 2, backup.Days: 2})
	if streak := (today.Log{Store: over(files)}).Streak(newYear.AddDate(0, 0, 4)); streak != 3 {
		t.Errorf("the streak is %d, want 3", streak)
	}
}

func TestAFullBrowserLeavesOutTheOldestGamesAndSaysSo(t *testing.T) {
	source, files := store.Memory(), store.Memory()
	for id := range 100 {
		slotOf(source, newYear.AddDate(0, 0, id)).File(game(id, 5), nil)
	}
	slotOf(source, newYear).Save(game(100, 2))
	report := restore(&limited{Files: files, changes: 35, cause: store.ErrQuota}, backUp(source))
	checkTally(t, report.Added, backup.Tally{backup.Finished: 32, backup.Unfinished: 1, backup.Settings: 1})
	checkTally(t, report.LeftOut, backup.Tally{backup.Finished: 68})
	if oldest := entriesOf(files)[31].Ended; !store.IsFull(report.Cause) || !oldest.Equal(newYear.AddDate(0, 0, 68)) {
		t.Errorf("the cause is %v, and the oldest game is of %v", report.Cause, oldest)
	}
}

func TestADamagedFileIsNamedAndSparesTheRest(t *testing.T) {
	source := holding(map[string]string{"yutnori.save.json": "{", "other.json": "{}"})
	report := restore(store.Memory(), backUp(source))
	checkTally(t, report.Added, backup.Tally{backup.Settings: 1})
	if !slices.Equal(report.Damaged, []string{"yutnori.save.json"}) {
		t.Errorf("damaged: %v", report.Damaged)
	}
}

func TestPeopleAreAddedButNoneComesBack(t *testing.T) {
	source, files := store.Memory(), store.Memory()
	people.Household{Store: over(source)}.Meet(people.AllNamed("할머니", "Dad", "Mina")...)
	here := people.Household{Store: over(files)}
	here.Meet(people.Named("dad"))
	here.Remove(people.Named("Mina"))
	checkTally(t, restore(files, backUp(source)).Added, backup.Tally{backup.People: 1})
	checkTally(t, restore(files, backUp(source)).Added, nil)
	if got := people.Names(here.List().People); !slices.Equal(got, []string{"dad", "할머니"}) {
		t.Errorf("the people are %v", got)
	}
}

func solveDaily(files store.Files, now time.Time) {
	progress := puzzle.NewProgress(over(files))
	progress.Credit(puzzle.Task{Exercise: puzzle.Exercise{Puzzle: puzzle.Daily(today.Of(now))}, Day: now})
}
