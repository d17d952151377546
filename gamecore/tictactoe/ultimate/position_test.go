package ultimate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"madang/gamecore/tictactoe/xo"
)

func countGames(p Position, moves int) int {
	var buffer [81]xo.Cell
	cells := p.AppendLegal(buffer[:0])
	if moves == 1 {
		return len(cells)
	}
	count := 0
	for _, cell := range cells {
		count += countGames(p.After(cell), moves-1)
	}
	return count
}

func TestKnownCounts(t *testing.T) {
	counts := []int{81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544}
	if testing.Short() {
		counts = counts[:5]
	}
	for i, want := range counts {
		if got := countGames(New(), i+1); got != want {
			t.Errorf("%d games of %d moves, want %d", got, i+1, want)
		}
	}
}

// plainRules works from the marks and the last move alone, as the counts never reach a game's end.
func plainRules(p Position, last xo.Cell) (legal []xo.Cell, winner xo.Mark) {
	lineOf := func(at func(int) xo.Mark) xo.Mark {
		for _, l := range [][3]int{
			{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6},
		} {
			if at(l[0]) != xo.None && at(l[0]) == at(l[1]) && at(l[0]) == at(l[2]) {
				return at(l[0])
			}
		}
		return xo.None
	}
	owner := func(small int) xo.Mark { return lineOf(func(spot int) xo.Mark { return p.At(CellOf(small, spot)) }) }
	if winner = lineOf(owner); winner != xo.None {
		return nil, winner
	}
	var open [9][]xo.Cell
	for i := range 81 {
		if cell := CellOf(i/9, i%9); p.At(cell) == xo.None && owner(i/9) == xo.None {
			open[i/9] = append(open[i/9], cell)
		}
	}
	if _, sent := Split(last); open[sent] != nil {
		return open[sent], xo.None
	}
	return slices.Concat(open[:]...), xo.None
}

func TestTheBitboardsAgreeWithThePlainRules(t *testing.T) {
	random, results := rand.New(rand.NewPCG(1, 2)), map[xo.Mark]int{}
	for range 100 {
		p := New()
		for !p.Over() {
			cells := p.Legal()
			wins := func(c xo.Cell) bool { return p.After(c).Winner() != xo.None }
			if slices.ContainsFunc(cells, wins) != p.canWin() {
				t.Fatalf("canWin is %v in %+v", p.canWin(), p)
			}
			cell := cells[random.IntN(len(cells))]
			p = p.After(cell)
			if legal, winner := plainRules(p, cell); !slices.Equal(p.Legal(), legal) || p.Winner() != winner {
				t.Fatalf("%+v has %v and winner %v, want %v and %v", p, p.Legal(), p.Winner(), legal, winner)
			}
		}
		results[p.Winner()]++
	}
	if len(results) != 3 {
		t.Errorf("not every result was met: %v", results)
	}
}
