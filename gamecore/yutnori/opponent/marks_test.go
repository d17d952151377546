package opponent

import (
	"math"
	"testing"

	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
)

func TestMarkedBoardsArePlayedAndNeverCalledExact(t *testing.T) {
	random := seeded(1)
	for p := range yuttest.MarkedPositions(t, 8) {
		if p.Phase != yutnori.Moving || random.IntN(10) != 0 {
			continue
		}
		for _, level := range levels {
			yuttest.Apply(t, p, Choose(level, p, random))
		}
		chances, racing := Value(p), 0.0
		for seat := range p.Sides {
			if !p.HasFinished(seat) {
				racing += chances.Side[seat]
			}
		}
		if chances.Exact || !(math.Abs(racing-1) < 1e-6) {
			t.Fatalf("%v under %+v: %+v", p, p.Rules, chances)
		}
	}
}

func BenchmarkMaster(b *testing.B) {
	var choices []yutnori.Position
	random := seeded(1)
	for len(choices) < 200 {
		for p := (yutnori.Position{Rules: yutnori.Standard(), Sides: 2}); p.Phase != yutnori.Won; {
			move := yutnori.Move{Throw: p.Rules.Cast(random.Uint64(), 0)}
			if p.Phase == yutnori.Moving {
				choices, move = append(choices, p), Choose(yutnori.Greedy, p, random)
			}
			p = yuttest.Apply(b, p, move)
		}
	}
	for b.Loop() {
		for _, p := range choices[:200] {
			Choose(yutnori.Master, p, nil)
		}
	}
}
