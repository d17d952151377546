package tictactoe

import (
	"context"
	"fmt"
	"math/rand/v2"

	"madang/gamecore/tictactoe/classic"
	"madang/gamecore/tictactoe/ultimate"
	"madang/gamecore/tictactoe/vanishing"
)

// Kind is a set of rules.
type Kind string

// The kinds.
const (
	Classic   Kind = ""
	Vanishing Kind = "vanishing"
	Ultimate  Kind = "ultimate"
)

// Kinds returns the three kinds, simplest first.
func Kinds() []Kind { return []Kind{Classic, Vanishing, Ultimate} }

// position is a game of any kind, in which the side that started is X.
type position interface {
	Size() int
	At(Cell) Mark
	Turn() Mark
	Legal() []Cell
	Over() bool
	Winner() Mark
	WinningLine() []Cell
	Choose(context.Context, Level, *rand.Rand) (Cell, error)
	Advise(context.Context) (Advice, error)
}

func (k Kind) start(v Variant) (position, error) {
	switch k {
	case Classic:
		return classic.New(v)
	case Vanishing:
		return vanishing.New(), nil
	case Ultimate:
		return ultimate.New(), nil
	}
	return nil, fmt.Errorf("kind %q is not vanishing or ultimate", string(k))
}

// after makes a legal move. It is no method of position, because each kind returns its own type.
func after(p position, cell Cell) position {
	switch p := p.(type) {
	case classic.Board:
		return p.After(cell)
	case vanishing.Game:
		return p.After(cell)
	case ultimate.Position:
		return p.After(cell)
	}
	return p
}

// Kind returns the rules by which the board is played.
func (b Board) Kind() Kind {
	switch b.position.(type) {
	case vanishing.Game:
		return Vanishing
	case ultimate.Position:
		return Ultimate
	}
	return Classic
}
