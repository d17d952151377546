package daily

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/tictactoe"
	"madang/gamecore/today"
)

func dayAfter(days int) today.Day { return today.Of(time.Date(2027, 1, 4+days, 12, 0, 0, 0, time.UTC)) } // a Monday

func TestEveryDayOfTenYearsHasOneWinningMove(t *testing.T) {
	days := 3653
	if testing.Short() {
		days = 28
	}
	boards := map[string]bool{}
	for i := range days {
		day := dayAfter(i)
		p := gametest.Must(Of(t.Context(), day))
		outcomes := gametest.Must(tictactoe.Outcomes(t.Context(), p.Board))
		first, rest := slices.Index(outcomes, tictactoe.Win), outcomes[p.Answer+1:]
		if first != int(p.Answer) || slices.Contains(rest, tictactoe.Win) || p.Board.Turn() != tictactoe.X {
			t.Fatalf("%s: %+v has outcomes %v", day.Date(), p, outcomes)
		}
		if want := []int{2, 2, 3, 3, 4, 4, 4}[i%7]; p.Moves != want {
			t.Fatalf("%s is a win in %d, want %d", day.Date(), p.Moves, want)
		}
		boards[p.Board.String()] = true
	}
	if len(boards) < days*3/4 {
		t.Errorf("%d days have only %d boards", days, len(boards))
	}
}

// Players compare their results, so a change here changes every day's puzzle between releases.
func TestADaysPuzzleStaysTheSame(t *testing.T) {
	for i, want := range map[int]string{0: ".xo/o.x/xo.", 6: "oxxoo/..o../..x../....x/.o.x."} {
		if got := gametest.Must(Of(t.Context(), dayAfter(i))).Board.String(); got != want {
			t.Errorf("day %d has %s, want %s", i, got, want)
		}
	}
}

func TestTheHintsSolveInExactlyTheMovesGiven(t *testing.T) {
	for i := range 14 {
		p := gametest.Must(Of(t.Context(), dayAfter(i)))
		a := p.Begin()
		for a.Status == Playing {
			a = gametest.Must(a.Play(t.Context(), gametest.Must(a.Hint(t.Context()))))
			if a.Replies() {
				if _, err := a.Play(t.Context(), a.Board.Legal()[0]); err == nil {
					t.Fatal("the player moved for the defender")
				}
				a, _, _ = a.Reply(t.Context())
			}
		}
		if a.Status != Solved || a.Left != 0 {
			t.Errorf("%+v ended as %+v", p, a)
		}
	}
}

func TestAnyOtherFirstMoveFailsAndIsAnsweredOnce(t *testing.T) {
	for i := range 7 {
		p := gametest.Must(Of(t.Context(), dayAfter(i)))
		for _, cell := range slices.DeleteFunc(p.Board.Legal(), func(c tictactoe.Cell) bool { return c == p.Answer }) {
			a, _, replyErr := gametest.Must(p.Begin().Play(t.Context(), cell)).Reply(t.Context())
			_, playErr := a.Play(t.Context(), p.Answer)
			if replyErr != nil || playErr == nil || a.Status != Failed || a.Replies() {
				t.Errorf("%d in %+v gave %+v: %v, %v", cell, p, a, replyErr, playErr)
			}
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Of(ctx, dayAfter(0)); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func BenchmarkOf(b *testing.B) {
	for weekday := range 7 {
		b.Run(time.Weekday((weekday+1)%7).String(), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				gametest.Must(Of(b.Context(), dayAfter(weekday+7*i)))
			}
		})
	}
}
