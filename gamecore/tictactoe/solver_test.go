package tictactoe

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"madang/gamecore/record"
)

var emptyBoardValues = map[Variant]Outcome{{3, 3}: Draw, {4, 3}: Win, {4, 4}: Draw, {5, 4}: Draw, {5, 5}: Draw}

func newGame(t testing.TB, v Variant) *Record {
	t.Helper()
	game, err := record.New[Options, Board, Cell](Options{Size: v.Size, Line: v.Line}, 0)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func mustSolve(t testing.TB, b Board) []Outcome {
	t.Helper()
	outcomes, err := Outcomes(t.Context(), b)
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
			b, _ = b.Apply(Cell(cell)) // refused only once the game is over
		}
		if !b.Over() {
			return b
		}
	}
}

// minimax knows only the rules. It remembers boards, and prunes nothing.
type minimax map[Board][]Outcome

func (m minimax) outcomes(b Board) []Outcome {
	if m[b] == nil {
		outcomes := make([]Outcome, b.Size()*b.Size())
		for _, cell := range legalCells(b) {
			switch next, _ := b.Apply(cell); {
			case next.Winner() != None:
				outcomes[cell] = Win
			case next.Over():
				outcomes[cell] = Draw
			default:
				outcomes[cell] = Win + Loss - slices.Max(m.outcomes(next))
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
			if cell := mustChoose(t, Perfect, b, seeded(4)); want[cell] != slices.Max(want) {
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
		for _, cell := range legalCells(b) {
			if next := mustApply(t, b, cell); !next.Over() && outcomes[cell] != Win+Loss-slices.Max(mustSolve(t, next)) {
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

func TestReview(t *testing.T) {
	game := playOut(t, Variant{5, 4}, Medium, Medium, seeded(6))
	calls := 0
	review, err := Review(t.Context(), game, func(done, total int) {
		if calls++; done != calls || total != len(game.Moves()) {
			t.Errorf("call %d reported %d of %d", calls, done, total)
		}
	})
	if err != nil || len(review) != len(game.Moves()) || calls != len(review) {
		t.Fatalf("%d moves reviewed of %d, with %d reports: %v", len(review), len(game.Moves()), calls, err)
	}
	for n, got := range review {
		if want := mustSolve(t, game.Prefix(n).State()); !slices.Equal(got, want) {
			t.Errorf("before move %d: %v, want %v", n+1, got, want)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	game := playOut(t, Variant{5, 4}, Medium, Medium, seeded(7))
	empty := game.Prefix(0).State()
	_, reviewErr := Review(ctx, game, func(int, int) { cancel() })
	_, chooseErr := Choose(ctx, Perfect, empty, seeded(1))
	_, outcomesErr := Outcomes(ctx, empty)
	s := newSolver(ctx, empty)
	_, searchErr := s.outcomes(empty)
	for i, err := range []error{reviewErr, chooseErr, outcomesErr, searchErr} {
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
				for _, cell := range legalCells(boards[i]) {
					boards = append(boards, mustApply(b, boards[i], cell))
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
						mustChoose(b, Perfect, board, seeded(uint64(i)))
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

func BenchmarkReview(b *testing.B) {
	game := playOut(b, Variant{5, 4}, Perfect, Perfect, seeded(9))
	for b.Loop() {
		if _, err := Review(b.Context(), game, nil); err != nil {
			b.Fatal(err)
		}
	}
}
