package yutvalue

import (
	"fmt"

	"madang/gamecore/yutnori"
)

// Kind is the games that one network serves.
type Kind struct {
	Sides uint8
	// Marked is set for two sides on a board with marks. More sides use one network on every board.
	Marked bool
}

// KindOf returns the kind of a position's game.
func KindOf(p *yutnori.Position) Kind { return Kind{p.Sides, p.Sides == 2 && p.Rules.HasMarks()} }

// Inputs returns the number of the network's inputs.
func (k Kind) Inputs() int {
	inputs := commonBlock + int(k.Sides)*sideBlock
	if k.Marked {
		inputs += boardBlock + int(k.Sides)*markedSideBlock
	}
	return inputs
}

// File returns the name of the network's file.
func (k Kind) File() string {
	if k.Marked {
		return "marked.bin.gz"
	}
	return fmt.Sprintf("sides%d.bin.gz", k.Sides)
}
