package yutvalue

import (
	"fmt"

	"madang/gamecore/yutnori"
)

// After returns the position after a move that the rules offered.
func After(p *yutnori.Position, move yutnori.Move) yutnori.Position {
	next, err := p.Apply(move)
	if err != nil {
		panic(fmt.Sprintf("yutvalue: %v in %v: %v", move, *p, err))
	}
	return next
}
