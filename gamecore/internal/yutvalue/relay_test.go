package yutvalue

import (
	"math"
	"testing"

	"madang/gamecore/yutnori"
)

func geometryOf(t *testing.T, rules string) geometry {
	t.Helper()
	parsed, err := yutnori.ParseRules(rules)
	if err != nil {
		t.Fatal(err)
	}
	return geometryUnder(parsed)
}

func stackOn(at yutnori.Station, size int) stack {
	return stack{at, place(yutnori.Piece{At: at}), size}
}

func TestRelayIsARaceOnThePlainBoard(t *testing.T) {
	g := geometryOf(t, "standard")
	for from := range places {
		for waiting := range yutnori.MaxPieces - 1 {
			want := g.race.throws[from] + float32(waiting)*g.race.throws[yutnori.Waiting]
			if got := g.relay.throws[from][1][waiting]; math.Abs(float64(got-want)) > 1e-3 {
				t.Errorf("two pieces on %v with %d waiting need %v throws, want %v", pieceAt(from), waiting, got, want)
			}
		}
	}
}

func TestPitCostsAStackMoreThanAPiece(t *testing.T) {
	r := geometryOf(t, "pit=18").relay
	if piece, three := r.alone(stackOn(16, 1)), r.alone(stackOn(16, 3)); three < piece+1 {
		t.Errorf("before a pit, a piece needs %v throws and a stack of three %v", piece, three)
	}
	if got := r.onPit[stackOn(16, 1).place]; got != 1<<yutnori.Gae {
		t.Errorf("the throws from 16 into a pit on 18 are %b, want only gae", got)
	}
}

func TestTwinSavesOnlyWhileItIsAheadAndAPieceWaits(t *testing.T) {
	r := geometryOf(t, "twin=4").relay
	for _, c := range []struct {
		at      yutnori.Station
		waiting int
		saves   bool
	}{{2, 1, true}, {2, 0, false}, {17, 1, false}} {
		if saving := r.saving(stackOn(c.at, 1), c.waiting); saving > 0.01 != c.saves {
			t.Errorf("a twin on 4 saves %v throws from %d with %d waiting", saving, c.at, c.waiting)
		}
	}
}
