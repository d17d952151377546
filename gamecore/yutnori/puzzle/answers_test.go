package puzzle

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

func answersIn(t testing.TB, p yutnori.Position) []Answer {
	t.Helper()
	answers, err := Answers(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

// addEnds tries every order of every move.
func addEnds(t *testing.T, ends map[yutnori.Position]bool, p yutnori.Position) {
	for _, move := range p.AppendMoves(nil) {
		if next := yuttest.Apply(t, p, move); next.Phase == yutnori.Moving {
			addEnds(t, ends, next)
		} else {
			ends[next] = true
		}
	}
}

func TestAnswersAreEveryEndOnceAndBestFirstUnderAnyRules(t *testing.T) {
	positions := slices.AppendSeq(slices.Collect(yuttest.Positions(t, 6)), yuttest.MarkedPositions(t, 6))
	for i := 0; i < len(positions); i += 23 {
		p := positions[i]
		want, got := map[yutnori.Position]bool{}, map[yutnori.Position]bool{}
		addEnds(t, want, p)
		answers := answersIn(t, p)
		for _, answer := range answers {
			got[answer.End] = true
			if end, err := play(p, answer.Moves); err != nil || end != answer.End {
				t.Errorf("%v: %v do not lead to %v (%v)", p, answer.Moves, answer.End, err)
			}
		}
		if len(answers) != len(want) || !maps.Equal(got, want) || !slices.IsSortedFunc(answers, bestFirst) {
			t.Errorf("%v has %d ends, but the answers are %v", p, len(want), answers)
		}
		if len(answers) > 0 && !answers[0].End.HasFinished(p.Seat) {
			if value := opponent.Value(answers[0].End).Side[p.Seat]; math.Abs(value-answers[0].Chance) > 1e-6 {
				t.Errorf("%v: the best has a chance of %v, and a value of %v", p, answers[0].Chance, value)
			}
		}
	}
}

func TestTakingTheNextPlaceIsACertainty(t *testing.T) {
	p := yuttest.Parse(t, yutnori.Rules{Places: true}, "f/w/29/3 3 backdo,gae move")
	answers := answersIn(t, p)
	if len(answers) != 2 || answers[0].Chance != 1 || !answers[0].End.HasFinished(2) || answers[1].Chance > 0.999 {
		t.Errorf("got %v", answers)
	}
}

func TestAnswersStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if answers, err := Answers(ctx, All()[0].Position); answers != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v and %v", answers, err)
	}
}

func BenchmarkAnswers(b *testing.B) {
	for _, bank := range []string{
		"gae", "gae,yut", "gae,yut,mo", "gae,yut,yut,mo,mo", "gae" + strings.Repeat(",yut,mo", 100),
	} {
		p := yuttest.Parse(b, yutnori.Standard(), "w,2,5,11/w,w,8,24 1 "+bank+" move")
		b.Run(fmt.Sprint(len(p.Bank.Throws()), "throws"), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(answersIn(b, p))), "answers")
			}
		})
	}
}
