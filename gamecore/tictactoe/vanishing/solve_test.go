package vanishing

import (
	"math/rand/v2"
	"slices"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/tictactoe/xo"
)

func played(g Game, numbers ...int) Game {
	for _, number := range numbers {
		g = g.After(xo.Cell(number - 1))
	}
	return g
}

// reachable returns the unfinished positions, as the side to move sees them.
func reachable() []position {
	all, seen := []position{New().now}, map[position]bool{}
	for i := 0; i < len(all); i++ {
		for cell := range all[i].free().All {
			next := all[i].after(cell)
			next.turn = xo.X
			if !seen[next] && !next.other.hasLine() {
				seen[next] = true
				all = append(all, next)
			}
		}
	}
	return all
}

func TestKnownCounts(t *testing.T) {
	all, forced := reachable(), 0
	for _, p := range all {
		if solved()[p.index()] != 0 {
			forced++
		}
	}
	if moves := solved()[New().now.index()] - 1; len(all) != 66_682 || forced != 59_097 || moves != 13 {
		t.Errorf("%d positions, %d of them forced, and a win in %d moves", len(all), forced, moves)
	}
}

// The solution is made backwards, so this checks it forwards.
func TestEachPositionIsWorthItsBestMove(t *testing.T) {
	for _, p := range reachable() {
		best := gametest.Must(Game{now: p}.Advise(t.Context()))[0]
		want := [...]int{xo.Loss: 2*best.In + 1, xo.Draw: 0, xo.Win: 2 * best.In}[best.Outcome]
		if got := int(solved()[p.index()]); got != want {
			t.Fatalf("%v is solved as %d, but its best move is %+v", p, got, best)
		}
	}
}

func TestTheOldestMarkNeitherCountsNorFreesItsCell(t *testing.T) {
	g := played(New(), 1, 4, 2, 5, 6, 9)
	if cell, fades := g.Fading(xo.X); !fades || cell != 0 || slices.Contains(g.Legal(), cell) {
		t.Errorf("%d fades (%v), and %v are legal", cell, fades, g.Legal())
	}
	if g = played(g, 3); g.Over() || g.At(0) != xo.None {
		t.Errorf("the oldest is %v, and the winner %v", g.At(0), g.Winner())
	}
	if g = played(g, 1); g.Winner() != xo.O || !slices.Equal(g.WinningLine(), []xo.Cell{0, 4, 8}) {
		t.Errorf("%v won along %v", g.Winner(), g.WinningLine())
	}
}

func TestAThirdTimeIsADraw(t *testing.T) {
	g, moves := New(), 0
	for ; !g.Over(); moves++ {
		g = played(g, []int{1, 2, 3, 5, 8, 7, 4, 9}[moves%8])
	}
	if moves != 22 || g.Winner() != xo.None || g.Repeats() != 3 {
		t.Errorf("%v won after %d moves", g.Winner(), moves)
	}
}

// winsWithin knows only the rules, repetition included.
func winsWithin(g Game, cell xo.Cell, moves int) bool {
	next := g.After(cell)
	if next.Over() || moves == 1 {
		return next.Winner() != xo.None
	}
	return !slices.ContainsFunc(next.Legal(), func(reply xo.Cell) bool {
		then := next.After(reply)
		return !slices.ContainsFunc(then.Legal(), func(c xo.Cell) bool { return winsWithin(then, c, moves-1) })
	})
}

func TestNoWinIsPromisedThroughAThirdRepetition(t *testing.T) {
	gametest.OnlyArithmetic(t)
	random, changed := rand.New(rand.NewPCG(1, 2)), 0
	for range 12 {
		round := random.Perm(9)[:8]
		for g, moves := New(), 0; !g.Over(); moves++ {
			advice := gametest.Must(g.Advise(t.Context()))
			if !slices.Equal(advice, gametest.Must(Game{now: g.now}.Advise(t.Context()))) {
				changed++
				for _, v := range advice {
					if promised := v.Outcome == xo.Win && v.In <= 4; promised != winsWithin(g, v.Cell, 4) {
						t.Fatalf("after %d moves round %v: %+v", moves, round, v)
					}
				}
			}
			g = g.After(xo.Cell(round[moves%8]))
		}
	}
	if changed == 0 {
		t.Error("repetition never mattered")
	}
}

func TestPerfectWinsAsStarterInSevenMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		g := New()
		for range 13 {
			g = g.After(gametest.Must(g.Choose(t.Context(), xo.Perfect, random)))
		}
		if g.Winner() != xo.X {
			t.Fatalf("no win in %v", g.now)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for b.Loop() {
		solve(nil)
	}
}
