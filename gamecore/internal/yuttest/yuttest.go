// Package yuttest makes yutnori positions for the tests of the opponent and the coach.
package yuttest

import (
	"iter"
	"math/rand/v2"
	"testing"

	"madang/gamecore/yutnori"
)

// Parse reads a position, or ends the test.
func Parse(t testing.TB, rules yutnori.Rules, text string) yutnori.Position {
	t.Helper()
	p, err := yutnori.ParsePosition(rules, text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

// Apply returns the position after a move, or ends the test.
func Apply(t testing.TB, p yutnori.Position, move yutnori.Move) yutnori.Position {
	t.Helper()
	next, err := p.Apply(move)
	if err != nil {
		t.Fatalf("%v in %v under %+v: %v", move, p, p.Rules, err)
	}
	return next
}

// Positions yields the unfinished positions of so many games of random play.
// Each game draws its own switches, number of sides and number of pieces.
func Positions(t testing.TB, games int) iter.Seq[yutnori.Position] {
	return positionsFrom(t, games, randomStart)
}

// MarkedPositions is Positions on random boards, played on for places.
func MarkedPositions(t testing.TB, games int) iter.Seq[yutnori.Position] {
	return positionsFrom(t, games, func(random *rand.Rand) yutnori.Position {
		p := randomStart(random)
		p.Rules = WithRandomMarks(p.Rules, random)
		p.Rules.Places = true
		return p
	})
}

func positionsFrom(t testing.TB, games int, start func(*rand.Rand) yutnori.Position) iter.Seq[yutnori.Position] {
	return func(yield func(yutnori.Position) bool) {
		random := rand.New(rand.NewPCG(1, 1))
		for range games {
			for p := start(random); p.Phase != yutnori.Won; {
				if !yield(p) {
					return
				}
				move := yutnori.Move{Throw: p.Rules.Cast(random.Uint64(), 0)}
				if moves := p.AppendMoves(nil); len(moves) > 0 {
					move = moves[random.IntN(len(moves))]
				}
				p = Apply(t, p, move)
			}
		}
	}
}

func randomStart(random *rand.Rand) yutnori.Position {
	p := yutnori.Position{Sides: uint8(2 + random.IntN(yutnori.MaxSides-1))}
	p.Rules.Pieces = uint8(1 + random.IntN(yutnori.MaxPieces))
	for _, houseRule := range p.Rules.Switches() {
		*houseRule.On = random.IntN(3) == 0
	}
	return p
}

// WithRandomMarks returns the rules with up to eight marks of any kind, at least one.
func WithRandomMarks(rules yutnori.Rules, random *rand.Rand) yutnori.Rules {
	station := func() yutnori.Station { return yutnori.Station(1 + random.IntN(int(yutnori.Finished)-1)) }
	for left := 1 + random.IntN(8); left > 0; {
		mark := yutnori.Mark{Kind: yutnori.Pit + yutnori.MarkKind(random.IntN(3)), To: station()}
		if marked, err := rules.WithMark(station(), mark); err == nil {
			rules = marked
			left--
		}
	}
	return rules
}
