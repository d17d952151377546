package xo

import (
	"slices"
	"testing"
)

func TestAdviceRanksQuickWinsAndSlowLossesFirst(t *testing.T) {
	advice := Ranked([]Verdict{
		Proved(7, Loss, 1), Proved(6, Loss, 3), Proved(5, Loss, 0), Proved(4, Draw, 0),
		Proved(3, Win, 0), Proved(2, Win, 4), Proved(0, Win, 2), Proved(1, Win, 2),
	})
	for i, verdict := range advice {
		if verdict.Cell != Cell(i) {
			t.Errorf("%+v is in place %d", verdict, i)
		}
	}
	if best := advice.Best(); !slices.Equal(best, []Cell{0, 1}) {
		t.Errorf("the best are %v", best)
	}
}

func TestAGradeIsProvedOnlyIfBothSidesOfItAre(t *testing.T) {
	guess := func(score float32) Verdict { return Verdict{Outcome: Unproved, Score: score} }
	win, draw, loss := Proved(0, Win, 0), Proved(0, Draw, 0), Proved(0, Loss, 0)
	for _, c := range []struct {
		other, played Verdict
		want          Grade
		proved        bool
	}{
		{win, draw, Mistake, true}, {win, loss, Blunder, true}, {loss, loss, Best, true}, {guess(.9), win, Best, true},
		{win, guess(.95), Fine, false}, {guess(.6), loss, Blunder, false}, {guess(.3), draw, Best, false},
		{guess(.6), guess(.4), Mistake, false},
	} {
		c.played.Cell = 1
		if got, proved := Ranked([]Verdict{c.other, c.played}).Grade(1); got != c.want || proved != c.proved {
			t.Errorf("%+v: grade %d, proved: %v", c, got, proved)
		}
	}
}
