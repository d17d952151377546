package classic

import (
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/tictactoe/xo"
)

// pliesToWin knows only the rules. It is positive if the mover wins, negative if the other does, and 0 for a draw.
func pliesToWin(b Board, cell xo.Cell, known map[Board]int) int {
	next := b.After(cell)
	if next.Winner() != xo.None {
		return 1
	}
	if plies, found := known[next]; found || next.Over() {
		return plies
	}
	quickestLoss, slowestWin, canDraw := 0, 0, false
	for _, reply := range next.Legal() {
		plies := pliesToWin(next, reply, known)
		canDraw = canDraw || plies == 0
		slowestWin = max(slowestWin, 1-plies)
		if plies > 0 && (quickestLoss == 0 || plies+1 < quickestLoss) {
			quickestLoss = plies + 1
		}
	}
	known[next] = -quickestLoss
	if quickestLoss == 0 && !canDraw {
		known[next] = slowestWin
	}
	return known[next]
}

func TestAdviceCountsTheMovesToAWin(t *testing.T) {
	random, counted := seeded(10), map[int]int{}
	for _, v := range []Variant{{3, 3}, {4, 3}, {5, 4}} {
		for range 40 {
			b, known := randomBoard(v, max(1, v.Size*v.Size-10), random), map[Board]int{}
			for _, verdict := range gametest.Must(b.Advise(t.Context())) {
				plies := pliesToWin(b, verdict.Cell, known)
				want := (max(plies, -plies) + 1) / 2
				if want > farthestCount {
					want = 0
				}
				counted[want]++
				if verdict.In != want || (verdict.Outcome == xo.Win) != (plies > 0) {
					t.Fatalf("%v: %+v, but the game takes %d plies", b, verdict, plies)
				}
			}
		}
	}
	if len(counted) != farthestCount+1 {
		t.Errorf("not every count was met: %v", counted)
	}
}
