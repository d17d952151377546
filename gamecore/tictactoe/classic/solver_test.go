package classic

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"madang/gamecore/tictactoe/xo"
)

var emptyBoardValues = map[Variant]xo.Outcome{
	{3, 3}: xo.Draw, {4, 3}: xo.Win, {4, 4}: xo.Draw, {5, 4}: xo.Draw, {5, 5}: xo.Draw,
}

func mustSolve(t testing.TB, b Board) []xo.Outcome {
	t.Helper()
	outcomes, err := newSolver(t.Context(), b).outcomes(b)
	if err != nil {
		t.Fatalf("%v: %v", b, err)
	}
	return outcomes
}

// randomBoard returns an unfinished board with that many marks.
func randomBoard(v Variant, marks int, random *rand.Rand) Board {
	for {
		b := Board{variant: v}
		for _, cell := range random.Perm(v.Size * v.Size)[:marks] {
			if !b.Over() {
				b = b.After(xo.Cell(cell))
			}
		}
		if !b.Over() {
			return b
		}
	}
}

// minimax knows only the rules. It remembers boards, and prunes nothing.
type minimax map[Board][]xo.Outcome

func (m minimax) outcomes(b Board) []xo.Outcome {
	if m[b] == nil {
		outcomes := make([]xo.Outcome, b.Size()*b.Size())
		for _, cell := range b.Legal() {
			switch next := b.After(cell); {
			case next.Winner() != xo.None:
				outcomes[cell] = xo.Win
			case next.Over():
				outcomes[cell] = xo.Draw
			default:
				outcomes[cell] = xo.Win + xo.Loss - slices.Max(m.outcomes(next))
			}
		}
		m[b] = outcomes
	}
	return m[b]
}

func TestSolverAgreesWithPlainMinimax(t *testing.T) {
	random := seeded(3)
	for _, v := range Variants() {
		plain := minimax{}
		for range 4 {
			plain.outcomes(randomBoard(v, max(0, v.Size*v.Size-9), random))
		}
		for b, want := range plain {
			if got := mustSolve(t, b); !slices.Equal(got, want) {
				t.Fatalf("%v with %d in a row: %v, want %v", b, v.Line, got, want)
			}
			if cell := mustChoose(t, xo.Perfect, b, seeded(4)); want[cell] != slices.Max(want) {
				t.Fatalf("%v with %d in a row: played %d of %v", b, v.Line, cell, want)
			}
		}
	}
}

// Openings are too deep for plain minimax, but each outcome must mirror the best reply's.
func TestOpeningsAgreeWithTheirReplies(t *testing.T) {
	random := seeded(5)
	for marks := 3; marks < 16; marks++ {
		b := randomBoard(Variant{5, 4}, marks, random)
		outcomes := mustSolve(t, b)
		for _, cell := range b.Legal() {
			if next := b.After(cell); !next.Over() && outcomes[cell] != xo.Win+xo.Loss-slices.Max(mustSolve(t, next)) {
				t.Errorf("cell %d in %v is worth %d, which no reply bears out", cell, b, outcomes[cell])
			}
		}
	}
}

func TestKnownValues(t *testing.T) {
	for v, want := range emptyBoardValues {
		if got := slices.Max(mustSolve(t, Board{variant: v})); got != want {
			t.Errorf("%v is worth %d, want %d", v, got, want)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	empty := Board{variant: Variant{5, 4}}
	_, chooseErr := empty.Choose(ctx, xo.Perfect, seeded(1))
	_, adviseErr := empty.Advise(ctx)
	s := newSolver(ctx, empty)
	_, searchErr := s.outcomes(empty)
	for i, err := range []error{chooseErr, adviseErr, searchErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("call %d returned %v", i, err)
		}
	}
	if s.searched > 2*pollEvery {
		t.Errorf("a cancelled search went on for %d positions", s.searched)
	}
}

// BenchmarkPerfectSlowestMove tries every 5×5 board with up to two marks, where
// searches are longest, and a hundred seeded boards with each number of marks after.
func BenchmarkPerfectSlowestMove(b *testing.B) {
	for _, v := range []Variant{{5, 4}, {5, 5}} {
		b.Run(fmt.Sprintf("line=%d", v.Line), func(b *testing.B) {
			boards := []Board{{variant: v}}
			for i := 0; boards[i].o == 0; i++ {
				for _, cell := range boards[i].Legal() {
					boards = append(boards, boards[i].After(cell))
				}
			}
			random := seeded(8)
			for i := range 100 * (maxCells - 3) {
				boards = append(boards, randomBoard(v, 3+i/100, random))
			}
			var slowest time.Duration
			for b.Loop() {
				for i, board := range boards {
					// A new worst time is taken again, in case other work on the machine caused it.
					took := time.Hour
					for try := 0; try < 5 && took > slowest; try++ {
						start := time.Now()
						mustChoose(b, xo.Perfect, board, seeded(uint64(i)))
						took = min(took, time.Since(start))
					}
					slowest = max(slowest, took)
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

func BenchmarkSolveEmptyBoard(b *testing.B) {
	empty := Board{variant: Variant{5, 4}}
	for b.Loop() {
		s := newSolver(b.Context(), empty)
		if s.reaches(0, 0, toWin) || !s.reaches(0, 0, toDraw) {
			b.Fatal("not a draw")
		}
		b.ReportMetric(float64(s.searched), "positions")
	}
}
