package puzzle

import (
	"bytes"
	"os"
	"slices"
	"testing"
	"time"

	"madang/gamecore/internal/yuttest"
	"madang/gamecore/store"
	"madang/gamecore/today"
	"madang/gamecore/yutnori"
)

// rig is one device's files, and the problems that were met with them.
type rig struct {
	t        *testing.T
	files    store.Files
	problems []store.Problem
}

// newRig fails the test if it ends with a problem that the test has not taken.
func newRig(t *testing.T) *rig {
	r := &rig{t: t, files: store.Memory()}
	t.Cleanup(func() {
		if len(r.problems) > 0 {
			t.Errorf("problems: %v", r.problems)
		}
	})
	return r
}

// open starts a copy of the app.
func (r *rig) open() *Progress {
	return NewProgress(store.New(r.files, func(p store.Problem) { r.problems = append(r.problems, p) }))
}

func (r *rig) write(data []byte) {
	if err := r.files.Write(progressFile.Name, data); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) read(name string) []byte {
	data, err := r.files.Read(name)
	if err != nil {
		r.t.Fatal(err)
	}
	return data
}

func (r *rig) takeProblem(want store.Problem) {
	if !slices.Equal(r.problems, []store.Problem{want}) {
		r.t.Errorf("problems %v, want %v", r.problems, want)
	}
	r.problems = nil
}

const ownMistake = "w,3,5/w,w,2/w,w,w 2 gae,yut move"

func TestAnyPositionIsSolvedUnderItsOwnRulesOnly(t *testing.T) {
	r := newRig(t)
	solved := yuttest.Parse(t, yutnori.Festival(), ownMistake)
	r.open().Solve(solved)
	progress := r.open()
	if !progress.Solved(solved) || progress.Solved(yuttest.Parse(t, yutnori.Standard(), ownMistake)) {
		t.Error("the rules do not tell the positions apart")
	}
	if count, _ := progress.Count(AnyGrade, AnyTheme); count != 0 {
		t.Errorf("%d of the set are solved", count)
	}
}

func TestNextGoesThroughAKindOnce(t *testing.T) {
	progress := newRig(t).open()
	_, total := progress.Count(Hard, StackOrSpread)
	for n := range total {
		p, found := progress.NextAfter(yutnori.Position{}, Hard, StackOrSpread)
		solved, _ := progress.Count(Hard, StackOrSpread)
		if !found || solved != n || p.Grade != Hard || p.Theme != StackOrSpread {
			t.Fatalf("after %d, with %d counted: %v", n, solved, p)
		}
		progress.Solve(p.Position)
	}
	if p, found := progress.NextAfter(yutnori.Position{}, Hard, StackOrSpread); found || total == 0 {
		t.Errorf("after all %d: %v", total, p)
	}
	if solved, all := progress.Count(AnyGrade, AnyTheme); solved != total || all != len(All()) {
		t.Errorf("%d of %d solved", solved, all)
	}
}

func TestNextAfterSkipsAndComesRound(t *testing.T) {
	progress, set := newRig(t).open(), All()
	progress.Solve(set[1].Position)
	for from, want := range map[int]int{0: 2, 1: 2, len(set) - 1: 0} {
		if p, _ := progress.NextAfter(set[from].Position, AnyGrade, AnyTheme); p.Position != set[want].Position {
			t.Errorf("after puzzle %d comes %v, want puzzle %d", from, p.Position, want)
		}
	}
}

func TestTwoCopiesOfTheAppKeepEachOthersProgress(t *testing.T) {
	r, set := newRig(t), All()
	one, other := r.open(), r.open()
	one.Solve(set[0].Position)
	other.Solve(set[1].Position)
	both := r.open()
	if !both.Solved(set[0].Position) || !both.Solved(set[1].Position) {
		t.Errorf("stored %+v", both.known)
	}
}

func TestTheFileIsBoundedAndForgetsNoPuzzleOfTheSet(t *testing.T) {
	full := achieved{Solved: slices.Clone(shippedKeys())}
	for n := range 2 * mostSolved {
		full.Solved = append(full.Solved, key(n))
	}
	data, err := progressFile.Encode(full)
	if err != nil {
		t.Fatal(err)
	}
	r, newest := newRig(t), yuttest.Parse(t, yutnori.Standard(), ownMistake)
	r.write(data)
	r.open().Solve(newest)
	progress := r.open()
	solved, total := progress.Count(AnyGrade, AnyTheme)
	size := len(r.read(progressFile.Name))
	if size > 100_000 || solved != total || !progress.Solved(newest) || progress.solved[0] {
		t.Errorf("%d bytes, with %d of %d of the set", size, solved, total)
	}
}

func TestTheSampleOfVersionOneOpensWhole(t *testing.T) {
	sample, err := os.ReadFile("testdata/v1/" + progressFile.Name)
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t)
	r.write(sample)
	progress := r.open()
	for _, rules := range []yutnori.Rules{yutnori.Standard(), yutnori.Festival()} {
		if !progress.Solved(yuttest.Parse(t, rules, ownMistake)) {
			t.Errorf("the position is not solved under %+v", rules)
		}
	}
	progress.Solve(yuttest.Parse(t, yutnori.Standard(), ownMistake))
	if saved := r.read(progressFile.Name); !bytes.Equal(saved, bytes.TrimSpace(sample)) {
		t.Errorf("saved again as %s", saved)
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for _, data := range []string{
		`{"solved":["0123`,
		`{"solved":["not a key"]}}`,
		`{"days":[{"date":"2027-02-30","streak":1}]}}`,
		`{"days":[{"date":"2027-02-07","streak":-4}]}}`,
	} {
		r, damaged := newRig(t), `{"version":1,"data":`+data
		r.write([]byte(damaged))
		r.open().Solve(All()[0].Position)
		kept := progressFile.Name + ".damaged-1"
		r.takeProblem(store.Problem{Trouble: store.Damaged, Name: kept})
		if string(r.read(kept)) != damaged || !r.open().Solved(All()[0].Position) {
			t.Errorf("%s was lost, or play did not go on", data)
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version":2,"data":{}}`
	r := newRig(t)
	r.write([]byte(newer))
	progress := r.open()
	progress.Solve(All()[0].Position)
	r.takeProblem(store.Problem{Trouble: store.Newer, Name: progressFile.Name})
	if string(r.read(progressFile.Name)) != newer || !progress.Solved(All()[0].Position) {
		t.Errorf("the file is %s", r.read(progressFile.Name))
	}
}

// FuzzProgress solves a puzzle on top of any file, and finds it again.
func FuzzProgress(f *testing.F) {
	f.Add([]byte(`{"version":1,"data":{"solved":["ff"],` +
		`"days":[{"date":"2027-02-28","zone":-28800,"streak":9223372036854775807}]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, position := newRig(t), All()[0].Position
		r.write(data)
		r.open().Solve(position)
		newer := slices.Contains(r.problems, store.Problem{Trouble: store.Newer, Name: progressFile.Name})
		progress := r.open()
		if !newer && !progress.Solved(position) {
			t.Errorf("%q lost the puzzle, with problems %v", data, r.problems)
		}
		r.problems = nil
	})
}

func TestNextAfterTodaysPuzzleIsNotOneOfTheComingMonths(t *testing.T) {
	now := at(t, "2027-03-01T12:00Z")
	next, _ := NewProgress(store.New(store.Memory(), nil)).NextAfter(dailyAt(now).Position, AnyGrade, AnyTheme)
	for days := range 100 {
		if dailyAt(now.AddDate(0, 0, days)).Position == next.Position {
			t.Fatalf("it is the puzzle of %d days later", days)
		}
	}
}

func at(t *testing.T, text string) time.Time {
	t.Helper()
	now, err := time.Parse("2006-01-02T15:04Z07:00", text)
	if err != nil {
		t.Fatal(err)
	}
	return now
}

func dailyAt(now time.Time) Puzzle { return Daily(today.Of(now)) }
