package yutsearch

import (
	"math"
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// plain is the search with no memo, margin or budget.
func plain(t *testing.T, judge *yutvalue.Judge, p yutnori.Position, depth Depth) (chances yutvalue.Chances) {
	solved, ok := judge.Lookup(&p)
	switch {
	case ok:
		return solved
	case p.Phase == yutnori.Won:
		chances[p.Seat] = 1
	case p.Phase == yutnori.Moving:
		for _, move := range p.AppendMoves(nil) {
			if after := plain(t, judge, yuttest.Apply(t, p, move), depth); after[p.Seat] > chances[p.Seat] {
				chances = after
			}
		}
	case depth == 0:
		return judge.Estimate(&p)
	default:
		for throw, odds := range p.Rules.Odds() {
			if odds > 0 {
				for seat, chance := range plain(t, judge, yuttest.Apply(t, p, yutnori.Move{Throw: yutnori.Throw(throw)}), depth-1) {
					chances[seat] += chance * float32(odds) / yutnori.OddsTotal
				}
			}
		}
	}
	return chances
}

func TestAgreesWithAPlainSearch(t *testing.T) {
	gametest.OnlyArithmetic(t)
	var lost, count float64
	for p := range yuttest.Positions(t, 6) {
		if yutvalue.BankSize(&p) > 2 {
			continue
		}
		s := Shipped(&p)
		if got, want := s.Search(&p, Effort{Budget: math.MaxInt}).Chances, plain(t, s.judge, p, 0); got != want {
			t.Fatalf("%v at depth 0: %v, want %v", p, got, want)
		}
		got := s.Search(&p, Effort{Depth: 1, Budget: math.MaxInt}).Chances
		lost += math.Abs(float64(plain(t, s.judge, p, 1)[p.Seat] - got[p.Seat]))
		count++
	}
	if lost/count > 2e-4 {
		t.Errorf("at depth 1 the margin costs %.5f a position", lost/count)
	}
}

// A position's entry in the tablebase must be what searching its turn with the real rules gives.
func TestTableIsAFixedPointOfTheRules(t *testing.T) {
	gametest.OnlyArithmetic(t)
	for _, text := range []string{"w,w/w,w 1 - throw", "3,10/5,23:27 2 - throw", "1,15:25/20:29,24 1 - throw", "28,f/w,20:19 1 - throw"} {
		p := yuttest.Parse(t, yutnori.Standard(), text)
		s := Shipped(&p)
		want, _ := s.judge.Lookup(&p)
		if got := (byTheRules{}).throwing(t, p); math.Abs(got-float64(want[p.Seat])) > 2e-5 {
			t.Errorf("%s: the tablebase holds %.6f, the rules give %.6f", text, want[p.Seat], got)
		}
	}
}

func TestLongBankStaysWithinTheBudget(t *testing.T) {
	const hastyWork = 1000
	for _, bank := range []string{
		"do" + strings.Repeat(",yut,mo", 3),
		"backdo,do,gae,geol" + strings.Repeat(",yut,mo", 15),
		"yut" + strings.Repeat(",yut", math.MaxUint16-1),
		"backdo" + strings.Repeat(",backdo", 5000),
	} {
		for _, phase := range []string{" move", " throw"} {
			p := yuttest.Parse(t, yutnori.Standard(), "w,1,5,10/2,7,12,22/w,3,9,24 1 "+bank+phase)
			s := Shipped(&p)
			result := s.Search(&p, Full())
			if len(s.memo) > Full().Budget+hastyWork || !(result.Chances[0] > 0) {
				t.Errorf("bank %v: %d positions gave %v", p.Bank, len(s.memo), result.Chances)
			}
			if p.Phase == yutnori.Moving {
				yuttest.Apply(t, p, result.Move)
			}
		}
	}
}

func TestSearchCutShortFallsBackAndIsNotExact(t *testing.T) {
	p := yuttest.Parse(t, yutnori.Standard(), "w,w,3/w,5,7 1 yut throw")
	full, small := Shipped(&p).Search(&p, Full()), Full()
	small.Budget = 20
	cut := Shipped(&p).Search(&p, small)
	if cut == full || cut.Exact || math.Abs(float64(cut.Chances[0]-full.Chances[0])) > 0.02 {
		t.Errorf("in full %+v, cut short %+v", full, cut)
	}
}

// A marked board has no tablebase. But a network that no longer fits its inputs, or is
// poorly trained, disagrees with its own values one throw later.
func TestMarkedNetworkAgreesWithItsSearch(t *testing.T) {
	gametest.OnlyArithmetic(t)
	var squares, count float64
	for p := range yuttest.MarkedPositions(t, 100) {
		if yutvalue.KindOf(&p).Marked && p.Phase == yutnori.Throwing {
			s := Shipped(&p)
			searched := s.Search(&p, Effort{Depth: 1, Budget: math.MaxInt}).Chances
			squares += math.Pow(float64(searched[0]-s.judge.Estimate(&p)[0]), 2)
			count++
		}
	}
	if rms := math.Sqrt(squares / count); count < 300 || rms > 0.03 {
		t.Errorf("the network is off by %.4f over %v positions", rms, count)
	}
}
