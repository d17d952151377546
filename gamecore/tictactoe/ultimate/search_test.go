package ultimate

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/tictactoe/xo"
)

// ending returns an unfinished position with at most so many cells left in open boards.
func ending(cells int, random *rand.Rand) Position {
	for p := New(); ; {
		anywhere := p
		anywhere.lit = xo.AllNine &^ p.closed
		switch legal := p.Legal(); {
		case p.Over():
			p = New()
		case len(anywhere.Legal()) <= cells:
			return p
		default:
			p = p.After(legal[random.IntN(len(legal))])
		}
	}
}

func minimax(p Position, cell xo.Cell) xo.Outcome {
	next := p.After(cell)
	switch {
	case next.Winner() != xo.None:
		return xo.Win
	case next.Over():
		return xo.Draw
	}
	best := xo.Loss
	for _, reply := range next.Legal() {
		if best != xo.Win {
			best = max(best, minimax(next, reply))
		}
	}
	return xo.Win + xo.Loss - best
}

func TestWhatIsProvedIsTrueAndEndingsArePlayedPerfectly(t *testing.T) {
	random, proved := rand.New(rand.NewPCG(1, 2)), map[xo.Outcome]int{}
	for range 60 {
		p, best := ending(11, random), xo.Loss
		for _, verdict := range gametest.Must(p.Advise(t.Context())) {
			want := minimax(p, verdict.Cell)
			best = max(best, want)
			proved[verdict.Outcome]++
			if verdict.Outcome != want && verdict.Outcome != xo.Unproved {
				t.Fatalf("%+v: %+v, want outcome %d", p, verdict, want)
			}
		}
		if cell := gametest.Must(p.Choose(t.Context(), xo.Perfect, random)); minimax(p, cell) != best {
			t.Fatalf("%+v: played %d, which gives up outcome %d", p, cell, best)
		}
	}
	if min(proved[xo.Loss], proved[xo.Draw], proved[xo.Win]) == 0 {
		t.Errorf("not every outcome was proved: %v", proved)
	}
}

func TestAnOpeningIsOnlyEstimated(t *testing.T) {
	advice := gametest.Must(New().After(CellOf(4, 4)).Advise(t.Context()))
	for _, verdict := range advice {
		grade, proved := advice.Grade(verdict.Cell)
		if verdict.Outcome != xo.Unproved || proved || grade > xo.Fine || verdict.In != 0 {
			t.Errorf("%+v has grade %d, proved: %v", verdict, grade, proved)
		}
	}
}

func TestASeedGivesTheSameGame(t *testing.T) {
	play := func(seed uint64) Position {
		p, random := New(), rand.New(rand.NewPCG(seed, 0))
		for !p.Over() {
			p = p.After(gametest.Must(p.Choose(t.Context(), xo.Medium, random)))
		}
		return p
	}
	if first := play(1); first != play(1) || first == play(2) {
		t.Error("the seed does not decide the game")
	}
}

// lateContext ends when it has been looked at so many times.
type lateContext struct {
	context.Context
	looks int
}

func (c *lateContext) Err() error {
	c.looks--
	if c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelling(t *testing.T) {
	_, made, searchErr := New().Search(&lateContext{t.Context(), 2}, PerfectPlayouts, 1)
	_, adviseErr := New().Advise(&lateContext{t.Context(), 2})
	if !errors.Is(searchErr, context.Canceled) || !errors.Is(adviseErr, context.Canceled) || made != 2*pollEvery {
		t.Errorf("%v after %d playouts, and %v", searchErr, made, adviseErr)
	}
}

// BenchmarkFirstMove times Tiger's first move, whose playouts are the longest.
func BenchmarkFirstMove(b *testing.B) {
	playouts := 0
	for b.Loop() {
		_, made, _ := New().Search(b.Context(), PerfectPlayouts, 1)
		playouts += made
	}
	b.ReportMetric(float64(playouts)/b.Elapsed().Seconds(), "playouts/s")
}
