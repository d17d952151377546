package puzzle

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

func TestTheSetIsLargeVariedAndSmall(t *testing.T) {
	set := All()
	if len(set) < 1000 || len(packed) >= 30_000 {
		t.Errorf("%d puzzles in %d bytes", len(set), len(packed))
	}
	if distinct := len(setOf(shippedKeys())); distinct != len(set) {
		t.Errorf("%d keys for %d puzzles", distinct, len(set))
	}
	progress := newRig(t).open()
	for _, grade := range Grades() {
		if _, total := progress.Count(grade, AnyTheme); total < 300 {
			t.Errorf("%d puzzles are %v", total, grade)
		}
	}
	for _, theme := range Themes() {
		if _, total := progress.Count(AnyGrade, theme); total < 50 {
			t.Errorf("%d puzzles are of %v", total, theme)
		}
	}
}

func TestEverySolutionIsLegalAndSpendsAllThatItCan(t *testing.T) {
	for _, p := range All() {
		if p.Position.Rules != yutnori.Standard() || p.Position.Sides != 2 || p.Position.Seat != 0 {
			t.Errorf("%v is not the first of two sides' move in a Standard game", p.Position)
		}
		reached := p.Position
		for _, move := range p.Solution {
			if verdict := p.Judge(reached); verdict != Unfinished {
				t.Errorf("%v before %v: verdict %v", p.Position, move, verdict)
			}
			reached = yuttest.Apply(t, reached, move)
		}
		if verdict := p.Judge(reached); verdict != Right {
			t.Errorf("%v after %v: verdict %v", p.Position, p.Solution, verdict)
		}
	}
}

func TestGreedyGetsMostOfThemWrong(t *testing.T) {
	set, random, wrong := All(), rand.New(rand.NewPCG(1, 1)), 0
	for _, p := range set {
		reached := p.Position
		for p.Judge(reached) == Unfinished {
			reached = yuttest.Apply(t, reached, opponent.Choose(yutnori.Greedy, reached, random))
		}
		if p.Judge(reached) == Wrong {
			wrong++
		}
	}
	if 100*wrong < 65*len(set) {
		t.Errorf("greedy gets %d of %d wrong", wrong, len(set))
	}
}

func TestASampleHasOneBestAnswerByThreePoints(t *testing.T) {
	set := All()
	for i := 0; i < len(set); i += 20 {
		p := set[i]
		answers := answersIn(t, p.Position)
		if gap := answers[0].Chance - answers[1].Chance; gap < 0.03 || p.Judge(answers[0].End) != Right {
			t.Errorf("%v: %v leads by %.3f, and the solution is %v", p.Position, answers[0].Moves, gap, p.Solution)
		}
	}
}

func TestJudge(t *testing.T) {
	const start = "w,w,1,7/w,w,w,10 1 gae,yut move"
	for _, c := range []struct {
		name, solution, tried string
		want                  Verdict
	}{
		{"the solution", "gae:7-9 yut:1-5", "gae:7-9 yut:1-5", Right},
		{"another order", "gae:7-9 yut:1-5", "yut:1-5 gae:7-9", Right},
		{"another way", "gae:w-2 yut:2-6", "yut:w-4 gae:4-6", Right},
		{"a good start", "gae:7-9 yut:1-5", "gae:7-9", Unfinished},
		{"a hopeless start", "gae:7-9 yut:1-5", "gae:w-2", Unfinished},
		{"another end", "gae:7-9 yut:1-5", "gae:7-9 yut:w-4", Wrong},
	} {
		p, tried := parsed(t, start, c.solution), parsed(t, start, c.tried)
		reached, err := play(tried.Position, tried.Solution)
		if got := p.Judge(reached); err != nil || got != c.want {
			t.Errorf("%s: verdict %v, want %v (%v)", c.name, got, c.want, err)
		}
	}
}

func TestACatchEndsATryWithThrowsInHand(t *testing.T) {
	const start = "w,w,1,8/w,w,w,10 1 gae,yut move"
	catch, run := parsed(t, start, "gae:8-10"), parsed(t, start, "gae:1-3 yut:8-12")
	reached := yuttest.Apply(t, catch.Position, catch.Solution[0])
	if catch.Judge(reached) != Right || run.Judge(reached) != Wrong {
		t.Errorf("verdicts %v and %v", catch.Judge(reached), run.Judge(reached))
	}
}

func parsed(t *testing.T, position, moves string) Puzzle {
	t.Helper()
	p, err := parse("easy\tpiece\t" + position + "\t" + moves)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestDailyGoesByTheLocalDateAlone(t *testing.T) {
	want := dailyAt(at(t, "2027-02-07T12:00Z")).Position
	for _, now := range []string{"2027-02-07T00:00+14:00", "2027-02-07T23:59-12:00", "2027-02-07T08:30+09:00"} {
		if got := dailyAt(at(t, now)).Position; got != want {
			t.Errorf("%s: %v, want %v", now, got, want)
		}
	}
	if grade := dailyAt(at(t, "2027-02-07T12:00Z")).Grade; grade != Hard {
		t.Errorf("a Sunday's puzzle is %v", grade)
	}
	for _, now := range []time.Time{{}, at(t, "1969-12-31T12:00Z"), time.Date(20_000, 1, 1, 0, 0, 0, 0, time.UTC)} {
		if len(dailyAt(now).Solution) == 0 {
			t.Errorf("no puzzle on %v", now)
		}
	}
}

func TestDailyGoesThroughTheWholeSet(t *testing.T) {
	seen, first := map[yutnori.Position]bool{}, at(t, "2027-02-07T12:00Z")
	for days := range 4 * len(All()) {
		seen[dailyAt(first.AddDate(0, 0, days)).Position] = true
	}
	if len(seen) != len(All()) {
		t.Errorf("%d puzzles in %d days", len(seen), len(All()))
	}
}

func TestACallerCannotChangeTheSet(t *testing.T) {
	want := All()[0].Solution[0]
	All()[0].Solution[0] = yutnori.Pass
	dailyAt(time.Time{}).Solution[0] = yutnori.Pass
	if got := All()[0].Solution[0]; got != want {
		t.Errorf("the first move became %v", got)
	}
}

func TestTheNamesNeverChange(t *testing.T) {
	const want = "[easy medium hard] [catch stack order shortcut safety finish backdo piece]"
	if got := fmt.Sprintf("%v %v", Grades(), Themes()); got != want {
		t.Errorf("got %s", got)
	}
}

func TestABadLineIsNamed(t *testing.T) {
	const good = "easy\tcatch\tw,3/w,2 1 gae move\tgae:w-2\n"
	for _, c := range []struct{ old, bad, want string }{
		{"\tgae:w-2", "", "four fields"},
		{"easy", "any", "not a grade and a theme"},
		{"catch", "luck", "not a grade and a theme"},
		{"w,3/", "w,33/", "station"},
		{"gae:", "dog:", "not a throw"},
	} {
		var file bytes.Buffer
		zipped := gzip.NewWriter(&file)
		_, err := zipped.Write([]byte(good + strings.Replace(good, c.old, c.bad, 1)))
		if err := errors.Join(err, zipped.Close()); err != nil {
			t.Fatal(err)
		}
		_, err = unpack(file.String())
		if text := fmt.Sprint(err); !strings.HasPrefix(text, "line 2: ") || !strings.Contains(text, c.want) {
			t.Errorf("with %q for %q: %v", c.bad, c.old, err)
		}
	}
}

func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		set, err := unpack(packed)
		if err != nil {
			b.Fatal(err)
		}
		for _, p := range set {
			keyOf(p.Position)
		}
	}
}
