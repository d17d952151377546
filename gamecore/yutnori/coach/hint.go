// Package coach explains yutnori: the best move, each side's winning chance as
// a game goes on, and what luck and skill had to do with the result.
package coach

import (
	"madang/gamecore/internal/yutvalue"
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

// Hint returns Master's move, or the zero Advice unless p's Phase is Moving.
func Hint(p yutnori.Position) Advice {
	if p.Phase != yutnori.Moving {
		return Advice{}
	}
	move := mastersMove(&p)
	return advise(&p, move, opponent.Value(yutvalue.After(&p, move)))
}

func mastersMove(p *yutnori.Position) yutnori.Move {
	return opponent.Choose(yutnori.Master, *p, nil)
}

func advise(p *yutnori.Position, move yutnori.Move, after opponent.Chances) Advice {
	return Advice{Move: move, Chance: after.Side[p.Seat], Exact: after.Exact, Reason: reasonFor(p, move)}
}
