package tictactoe_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/tictactoe"
)

func TestAnalyseAdvisesBeforeEachMove(t *testing.T) {
	for _, game := range []*tictactoe.Record{
		played(t, people, oWins), played(t, vanishing, "1 4 2 5 6 9 3 1"), played(t, ultimate, "55 51"),
	} {
		var reports []int
		analysis := gametest.Must(tictactoe.Analyse(t.Context(), game, func(done, total int) {
			reports = append(reports, total-done)
		}))
		if moves := len(game.Moves()); len(analysis) != moves || len(reports) != moves || reports[moves-1] != 0 {
			t.Fatalf("%d of %d moves, with reports %v", len(analysis), moves, reports)
		}
		for n, got := range analysis {
			if want := gametest.Must(tictactoe.Advise(t.Context(), game.Prefix(n).State())); !slices.Equal(got, want) {
				t.Errorf("before move %d: %v, want %v", n+1, got, want)
			}
		}
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := tictactoe.Analyse(ctx, game, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled analysis: %v", err)
		}
	}
}

func TestChooseRefuses(t *testing.T) {
	for level, cells := range map[tictactoe.Level]string{tictactoe.Person: "1", "hard": "1", tictactoe.Easy: xWins} {
		board := played(t, people, cells).State()
		if cell, err := tictactoe.Choose(t.Context(), level, board, rand.New(rand.NewPCG(1, 0))); err == nil {
			t.Errorf("%q played %d in %v", level, cell, board)
		}
	}
}

func BenchmarkAnalyse(b *testing.B) {
	for _, options := range []tictactoe.Options{{Size: 5, Line: 4}, vanishing, ultimate} {
		game, random := played(b, options, ""), rand.New(rand.NewPCG(9, 0))
		for !game.State().Over() {
			_ = game.Play(gametest.Must(tictactoe.Choose(b.Context(), tictactoe.Perfect, game.State(), random)))
		}
		b.Run(options.Key(), func(b *testing.B) {
			for b.Loop() {
				gametest.Must(tictactoe.Analyse(b.Context(), game, nil))
			}
		})
	}
}
