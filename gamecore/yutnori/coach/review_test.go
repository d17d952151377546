package coach

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/record"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

func newGame(t testing.TB, options yutnori.Options, moves string) *yutnori.Record {
	t.Helper()
	game, err := record.New[yutnori.Options, yutnori.State, yutnori.Move](options, 1)
	for word := range strings.FieldsSeq(moves) {
		var move yutnori.Move
		if err = errors.Join(err, move.UnmarshalText([]byte(word))); err == nil {
			err = game.Play(move)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// wholeGame has computers play a game, opening throws included.
func wholeGame(t testing.TB, rules yutnori.Rules, levels ...yutnori.Level) *yutnori.Record {
	t.Helper()
	game := newGame(t, yutnori.Options{Rules: rules, Sides: make([]yutnori.Side, len(levels)), OpeningThrow: true}, "")
	for random := rand.New(rand.NewPCG(1, 1)); !game.State().Over(); {
		state := game.State()
		move := yutnori.Move{Throw: rules.Cast(game.Seed(), state.Throws)}
		if state.Phase == yutnori.Moving {
			move = opponent.Choose(levels[state.Seat], state.Position, random)
		}
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func analyse(t testing.TB, game *yutnori.Record) Review {
	t.Helper()
	review, err := Analyse(t.Context(), game, nil)
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func twoSides(pieces uint8) yutnori.Options {
	return yutnori.Options{Rules: yutnori.Rules{Pieces: pieces}, Sides: make([]yutnori.Side, 2)}
}

func TestLuckAndSkillAddUp(t *testing.T) {
	whole := wholeGame(t, yutnori.Standard(), yutnori.Master, yutnori.Random)
	for name, game := range map[string]*yutnori.Record{
		"two sides":  whole,
		"unfinished": whole.Prefix(15),
		"not begun":  whole.Prefix(0),
		"four sides": wholeGame(t, yutnori.Rules{Pieces: 2, Nak: true}, yutnori.Skilled, yutnori.Greedy, yutnori.Beginner, yutnori.Random),
	} {
		review := analyse(t, game)
		end := chancesIn(t.Context(), game.State())
		for seat, final := range end.Side {
			if sum := review.Start.Side[seat] + review.Luck[seat] + review.Skill[seat]; math.Abs(sum-final) > 1e-9 {
				t.Errorf("%s: seat %d sums to %v, and ends on %v", name, seat, sum, final)
			}
		}
	}
}

func TestStepsTellMasterFromRandom(t *testing.T) {
	game := wholeGame(t, yutnori.Standard(), yutnori.Master, yutnori.Random)
	review := analyse(t, game)
	var lost [2]float64
	var marked, unmarked []float64
	for i, step := range review.Steps {
		move, seat := game.Moves()[i], game.Prefix(i).State().Seat
		lost[seat] += step.Lost
		if step.Lost < 0 || step.Choice != (step.Grade != "") || move.IsThrow() && step.Choice || !move.IsThrow() && step.Luck != 0 {
			t.Errorf("move %d, %v: %+v", i, move, step)
		}
		if swing := math.Abs(step.After.Side[0] - review.before(i).Side[0]); step.TurningPoint {
			marked = append(marked, swing)
		} else {
			unmarked = append(unmarked, swing)
		}
	}
	if lost[0] != 0 || lost[1] < 0.05 || math.Abs(review.Skill[0]-lost[1]) > 1e-9 {
		t.Errorf("the sides lost %v, and their skill is %v", lost, review.Skill)
	}
	if len(marked) != turningPoints || slices.Min(marked) < slices.Max(unmarked) {
		t.Errorf("the turning points swing by %v, and another step by %v", marked, slices.Max(unmarked))
	}
}

func TestMissedCaptureIsGraded(t *testing.T) {
	review := analyse(t, newGame(t, twoSides(2), "yut yut geol yut:w-4 yut:w-4 geol:4-7 yut geol geol:w-3 yut:w-4"))
	if throw := review.Steps[0]; throw.Luck < 0.05 {
		t.Errorf("a yut: %+v", throw)
	}
	if forced := review.Steps[8]; !forced.Choice || forced.Grade != Best {
		t.Errorf("entering with a view to the capture: %+v", forced)
	}
	miss := review.Steps[9]
	if miss.Grade != Blunder || miss.Better.Move.String() != "yut:3-7" ||
		!miss.Better.Exact || miss.Better.Chance-miss.After.Side[1] != miss.Lost {
		t.Errorf("the miss: %+v", miss)
	}
}

func TestMovesToOnePositionAreNoChoice(t *testing.T) {
	review := analyse(t, newGame(t, twoSides(1), "mo geol mo:w-5 geol:5-23 do do:w-1 geol geol:23-20 do do:1-2 yut gae gae:20-f"))
	if last := review.Steps[len(review.Steps)-1]; last.Choice || last.After.Side[0] != 1 {
		t.Errorf("finishing by either throw: %+v", last)
	}
}

func TestGrades(t *testing.T) {
	for lost, want := range map[float64]Grade{0: Best, 0.001: Good, 0.015: Inaccuracy, 0.04: Mistake, 0.08: Blunder} {
		if got := gradeOf(lost); got != want {
			t.Errorf("losing %v is %s, want %s", lost, got, want)
		}
	}
}

func TestTimelineAndProgressFollowTheReview(t *testing.T) {
	game := wholeGame(t, yutnori.Family(), yutnori.Greedy, yutnori.Greedy).Prefix(8)
	var want []opponent.Chances
	calls := 0
	review, err := Analyse(t.Context(), game, func(done, total int) {
		if calls++; done != calls || total != 8 {
			t.Errorf("call %d reports %d of %d", calls, done, total)
		}
	})
	if err != nil || calls != 8 {
		t.Fatalf("%d calls, and %v", calls, err)
	}
	for n := range 9 {
		want = append(want, review.before(n))
	}
	for from, want := range map[int][]opponent.Chances{-1: want, 0: want, 5: want[5:], 8: want[8:], 9: nil, 99: nil} {
		if got, err := Timeline(t.Context(), game, from); err != nil || !slices.Equal(got, want) {
			t.Errorf("from %d: %v and %v, want %v", from, got, err, want)
		}
	}
}

func TestOpeningThrowsWeighWhoStarts(t *testing.T) {
	const starter = 0.50426
	// After a geol the second side starts with yut or mo, and a geol is an even start again.
	const secondStarts = 0.1296 + 0.0256 + 0.3456/2
	options := twoSides(2)
	options.OpeningThrow = true
	line, err := Timeline(t.Context(), newGame(t, options, "geol geol do gae"), 0)
	if err != nil {
		t.Fatal(err)
	}
	for n, want := range map[int]float64{0: 0.5, 1: starter - secondStarts*(2*starter-1), 2: 0.5, 4: 1 - starter} {
		if got := line[n]; !got.Exact || math.Abs(got.Side[0]-want) > 2e-5 {
			t.Errorf("after %d throws: %+v, want %.5f", n, got, want)
		}
	}
}

func TestCancelStopsTheWork(t *testing.T) {
	game := newGame(t, twoSides(1), "do do:w-1 gae")
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Analyse(ctx, game, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("Analyse: %v", err)
	}
	if _, err := Timeline(ctx, game, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("Timeline: %v", err)
	}
}

func BenchmarkAnalyse(b *testing.B) {
	for sides := 2; sides <= yutnori.MaxSides; sides++ {
		b.Run(fmt.Sprintf("%d-sides", sides), func(b *testing.B) {
			game := wholeGame(b, yutnori.Standard(), slices.Repeat([]yutnori.Level{yutnori.Skilled}, sides)...)
			for b.Loop() {
				analyse(b, game)
			}
			b.ReportMetric(float64(len(game.Moves())), "moves")
		})
	}
}
