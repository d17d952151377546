// Package coach explains yutnori: the best move, each side's winning chance as
// a game goes on, and what luck and skill had to do with the result.
package coach

import (
	"math/rand/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// Advice is the best move of a position.
type Advice struct {
	Move yutnori.Move
	// Chance is the mover's chance of winning after Move.
	Chance float64
	// Exact tells that Chance is solved, not estimated.
	Exact  bool
	Reason Reason
}

// Hint returns the best move in a position whose Phase is Moving.
func Hint(p yutnori.Position) Advice {
	move := opponent.Choose(yutnori.Master, p, rand.New(rand.NewPCG(0, 0)))
	next, _ := p.Apply(move)
	return Advice{Move: move, Chance: opponent.Value(next).Side[p.Seat], Reason: Advance}
}
