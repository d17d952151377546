package yutsearch

import (
	"math"
	"math/rand/v2"
	"testing"

	"madang/gamecore/internal/yuttest"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// byTheRules plays a turn out with the game's own rules, and shares only the tablebase with the search.
type byTheRules map[yutnori.Position]float64

// enough is a number of yut and mo that finishes any two pieces: each has 21 steps at most.
const enough = 12

// chance is that of the side whose turn is followed.
func (known byTheRules) chance(t *testing.T, p yutnori.Position, mover uint8) float64 {
	if p.Phase == yutnori.Won || p.Bank[yutnori.Yut]+p.Bank[yutnori.Mo] >= enough {
		return 1
	}
	if chances, atStart := yutvalue.ShippedTablebase().Lookup(&p); atStart {
		return float64(chances[mover])
	}
	chance, found := known[p]
	if found {
		return chance
	}
	if p.Phase == yutnori.Throwing {
		chance = known.throwing(t, p)
	}
	for _, move := range p.AppendMoves(nil) {
		if chance < 1-1e-9 {
			chance = max(chance, known.chance(t, yuttest.Apply(t, p, move), mover))
		}
	}
	known[p] = chance
	return chance
}

func (known byTheRules) throwing(t *testing.T, p yutnori.Position) (mean float64) {
	for throw := range yutnori.Nak {
		next := yuttest.Apply(t, p, yutnori.Move{Throw: throw})
		mean += float64(p.Rules.Odds()[throw]) / yutnori.OddsTotal * known.chance(t, next, p.Seat)
	}
	return mean
}

func expectExact(t *testing.T, p yutnori.Position) float64 {
	t.Helper()
	known := byTheRules{}
	got, want := Shipped(&p).Search(&p, Full()), known.chance(t, p, p.Seat)
	if !got.Exact || math.Abs(float64(got.Chances[p.Seat])-want) > 1e-6 {
		t.Errorf("%v: %+v, want exactly %.6f", p, got, want)
	}
	if p.Phase == yutnori.Moving && known.chance(t, yuttest.Apply(t, p, got.Move), p.Seat) < want-1e-6 {
		t.Errorf("%v: %v is not the best move", p, got.Move)
	}
	return got.Chances.Normalised()[p.Seat]
}

func TestEndingsWithSeveralThrowsInHand(t *testing.T) {
	const rounding = 0.5e-5 + 0.5/65536 // of the figures here, and of the tablebase
	for text, want := range map[string]float64{
		"w,1/3,4 1 yut,yut throw":       0.90828,
		"w,1/3,4 1 backdo,yut,yut move": 0.92450,
	} {
		if got := expectExact(t, yuttest.Parse(t, yutnori.Standard(), text)); math.Abs(got-want) > rounding {
			t.Errorf("%s: %.6f, want %.5f", text, got, want)
		}
	}
}

// endings returns solved positions with one to six throws in hand, in either phase.
func endings(t testing.TB, count int) (found []yutnori.Position) {
	random := rand.New(rand.NewPCG(1, 1))
	start := yutnori.Position{Rules: yutnori.Rules{Pieces: 2}, Sides: 2}
	for p := start; len(found) < count; {
		move := yutnori.Move{Throw: p.Rules.Cast(random.Uint64(), 0)}
		if moves := p.AppendMoves(nil); len(moves) > 0 {
			move = moves[random.IntN(len(moves))]
			dealt := p
			dealt.Phase = yutnori.Phase(random.IntN(2))
			for yutvalue.BankSize(&dealt) <= len(found)%yutvalue.ExactHand {
				dealt.Bank[random.IntN(int(yutnori.Nak))]++
			}
			found = append(found, dealt)
		}
		p = yuttest.Apply(t, p, move)
		if p.Phase == yutnori.Won {
			p = start
		}
	}
	return found
}

func TestEndingsAreExactWithUpToSixThrowsInHand(t *testing.T) {
	count := 60
	if testing.Short() {
		count = 6
	}
	for _, p := range endings(t, count) {
		expectExact(t, p)
	}
}

func TestAFullerHandIsNotCalledExact(t *testing.T) {
	for _, phase := range []string{"move", "throw"} {
		p := yuttest.Parse(t, yutnori.Standard(), "w,1/3,4 1 do,do,do,do,do,gae,gae "+phase)
		if Shipped(&p).Search(&p, Full()).Exact {
			t.Errorf("%v is called exact", p)
		}
	}
}

// BenchmarkEndings searches 120 endings, twenty for each size of hand.
func BenchmarkEndings(b *testing.B) {
	positions := endings(b, 120)
	for b.Loop() {
		for _, p := range positions {
			Shipped(&p).Search(&p, Full())
		}
	}
}
