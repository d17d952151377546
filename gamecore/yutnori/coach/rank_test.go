package coach

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// choicesOf returns the real choices in games between Skilled players.
func choicesOf(t testing.TB, sides uint8, count int) []yutnori.Position {
	random := rand.New(rand.NewPCG(1, uint64(sides)))
	var choices []yutnori.Position
	for len(choices) < count {
		for p := (yutnori.Position{Rules: yutnori.Standard(), Sides: sides}); p.Phase != yutnori.Won; {
			move := yutnori.Move{Throw: p.Rules.Cast(random.Uint64(), 0)}
			if p.Phase == yutnori.Moving {
				if offersChoice(&p) {
					choices = append(choices, p)
				}
				move = opponent.Choose(yutnori.Skilled, p, random)
			}
			p = yuttest.Apply(t, p, move)
		}
	}
	return choices[:count]
}

func TestRankListsEachPositionOnceWithItsValue(t *testing.T) {
	gametest.OnlyArithmetic(t)
	for _, p := range slices.Concat(choicesOf(t, 2, 16), choicesOf(t, 3, 8)) {
		candidates, err := Rank(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		reachable := map[yutnori.Position]bool{}
		for _, move := range p.AppendMoves(nil) {
			reachable[yuttest.Apply(t, p, move)] = true
		}
		for i, c := range candidates {
			if !reachable[c.After] || c.After != yuttest.Apply(t, p, c.Move) || i > 0 && c.Chance > candidates[i-1].Chance {
				t.Errorf("%v: candidate %d is %+v", p, i, c)
			}
			if want := opponent.Value(c.After).Side[p.Seat]; c.Chance != want && len(p.Bank.Throws()) <= fullHand {
				t.Errorf("%v: %v has %v, want %v", p, c.Move, c.Chance, want)
			}
			delete(reachable, c.After)
		}
		if len(reachable) > 0 {
			t.Errorf("%v: %v are not ranked", p, reachable)
		}
	}
}

func TestAFullHandIsRankedByOneSearch(t *testing.T) {
	p := yuttest.Parse(t, yutnori.Standard(), "w,5,f/3,22,22 1 do,gae,yut,mo move")
	candidates, err := Rank(t.Context(), p)
	if err != nil || len(candidates) != 12 {
		t.Fatalf("%d candidates, %v", len(candidates), err)
	}
	for _, c := range []Candidate{candidates[0], candidates[11]} {
		if want := opponent.Value(c.After).Side[0]; math.Abs(c.Chance-want) > 0.01 {
			t.Errorf("%v has %.4f, and alone %.4f", c.Move, c.Chance, want)
		}
	}
}

func TestASolvedFullHandIsRankedExactly(t *testing.T) {
	for hand, exact := range map[string]bool{"backdo,do,do,gae,gae,yut": true, "backdo,do,do,do,gae,gae,yut": false} {
		p := yuttest.Parse(t, yutnori.Standard(), "w,1/3,4 1 "+hand+" move")
		for _, c := range gametest.Must(Rank(t.Context(), p)) {
			if c.Exact != exact || exact && c.Chance != opponent.Value(c.After).Side[0] {
				t.Errorf("%v: %+v", p, c.Advice)
			}
		}
	}
}

func TestARiskCountsTheRivalsWholeTurn(t *testing.T) {
	const gae, geol, yut, mo = .3456, .3456, .1296, .0256
	const again = yut + mo
	forwardOnly := yutnori.Rules{NoBackDo: true}
	for _, c := range []struct {
		position string
		want     float64
	}{
		{"2/w 2 - throw", gae + again*gae + again*again*gae + again*again*again*gae},
		{"4/w 2 - throw", yut + mo*yut + mo*mo*yut + mo*mo*mo*yut},
		{"2/16 2 - throw", 0},
		{"f,f/w,w 1 - won", 0},
	} {
		var got float64
		for _, risk := range Risks(t.Context(), yuttest.Parse(t, forwardOnly, c.position), 0) {
			got += risk.Chance
		}
		if math.Abs(got-c.want) > 0.001 {
			t.Errorf("%s: risk %.4f, want %.4f", c.position, got, c.want)
		}
	}
	risks := Risks(t.Context(), yuttest.Parse(t, forwardOnly, "3,3/w,w/w,w 2 - throw"), 0)
	one := geol * (1 + again + again*again + again*again*again)
	if want := 1 - (1-one)*(1-one); len(risks) != 1 || risks[0].Pieces != 2 || math.Abs(risks[0].Chance-want) > 0.003 {
		t.Errorf("against two rivals: %+v, want %.4f", risks, want)
	}
}

func TestARiskCountsTheThrowForCatchingAThirdSide(t *testing.T) {
	p := yuttest.Parse(t, yutnori.Standard(), "w,3/5,6/w,w/w,w 3 - throw")
	if got := Risks(t.Context(), p, 1)[0].Chance; math.Abs(got-0.715489) > 1e-6 {
		t.Errorf("the risk on 5 is %.6f", got)
	}
}

func foresee(t *testing.T, p yutnori.Position, line string) Outlook {
	t.Helper()
	var moves []yutnori.Move
	for _, word := range strings.Fields(line) {
		var move yutnori.Move
		if err := move.UnmarshalText([]byte(word)); err != nil {
			t.Fatal(err)
		}
		moves = append(moves, move)
	}
	outlook, err := Foresee(t.Context(), p, moves...)
	if err != nil {
		t.Fatal(err)
	}
	return outlook
}

func TestAContrastNamesWhatDiffers(t *testing.T) {
	for _, c := range []struct{ position, worse, better, want string }{
		{"w,1/w,3 1 gae move", "gae:w-2", "gae:1-3", "misses 0.00 1.00 0"},
		{"w,19,19/w,w,17 1 gae move", "gae:w-2", "gae:19-f", "exposes 0.41 0.00 2"},
		{"f,23:22/w,w 1 yut move", "yut:23-16", "yut:23-f", "finishes 0.00 0.00 0"},
		{"f,5/f,16 1 geol move", "geol:5-8", "geol:5-23", "hastens"},
		{"w,2/f,16 1 gae move", "gae:2-4", "gae:w-2", "stacks"},
		{"w,w,19,19/2,5,5,f 1 geol move", "geol:19-f", "geol:w-3", "threatens"},
	} {
		p := yuttest.Parse(t, yutnori.Standard(), c.position)
		d := Contrast(foresee(t, p, c.worse), foresee(t, p, c.better))
		if got := fmt.Sprintf("%s %.2f %.2f %d", d.Aspect, d.Worse, d.Better, d.Pieces); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: %s, want %s", c.position, got, c.want)
		}
	}
}

func TestMostMistakesHaveAReasonInFigures(t *testing.T) {
	gametest.OnlyArithmetic(t)
	counts, mistakes := map[Aspect]int{}, 0
	for _, p := range choicesOf(t, 2, 24) {
		candidates, _ := Rank(t.Context(), p)
		best, worst := candidates[0], candidates[len(candidates)-1]
		if best.Chance-worst.Chance < 0.04 {
			continue
		}
		worse, better := foresee(t, p, worst.Move.String()), foresee(t, p, best.Move.String())
		if math.Abs(better.Chance-best.Chance) > 0.01 {
			t.Errorf("%v: the line %v ends at %.3f, and is ranked at %.3f", p, better.Line, better.Chance, best.Chance)
		}
		mistakes++
		counts[Contrast(worse, better).Aspect]++
	}
	t.Log(counts)
	if mistakes < 10 || 10*(counts[Overall]+counts[Explained]+counts[NoAspect]) > mistakes {
		t.Errorf("of %d mistakes: %v", mistakes, counts)
	}
}

// BenchmarkRank reports percentiles over 1,000 real choices. Run it with -cpu 1 -benchtime 1x.
func BenchmarkRank(b *testing.B) {
	for sides := uint8(2); sides <= yutnori.MaxSides; sides++ {
		b.Run(fmt.Sprintf("%d-sides", sides), func(b *testing.B) {
			choices := choicesOf(b, sides, 1000)
			var took []float64
			for b.Loop() {
				for _, p := range choices {
					start := time.Now()
					if _, err := Rank(b.Context(), p); err != nil {
						b.Fatal(err)
					}
					took = append(took, time.Since(start).Seconds()*1000)
				}
			}
			slices.Sort(took)
			b.ReportMetric(took[len(took)/2], "ms-median")
			b.ReportMetric(took[len(took)*99/100], "ms-p99")
			b.ReportMetric(took[len(took)-1], "ms-slowest")
		})
	}
}

// BenchmarkHint times a ranking and the outlook of its best move, which is all that a hint's sentence waits for.
func BenchmarkHint(b *testing.B) {
	choices := choicesOf(b, 2, 300)
	for b.Loop() {
		for _, p := range choices {
			gametest.Must(Foresee(b.Context(), p, gametest.Must(Rank(b.Context(), p))[0].Move))
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(choices)), "ms/hint")
}
