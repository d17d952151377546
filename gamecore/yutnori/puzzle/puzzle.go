package puzzle

import (
	"slices"

	"madang/gamecore/yutnori"
)

// Puzzle asks for the best way to spend the throws in hand.
type Puzzle struct {
	Position yutnori.Position
	// Solution is one order of moves that reaches the best position.
	Solution []yutnori.Move
	Grade    Grade
	Theme    Theme
}

// Verdict is what a try at a puzzle has come to.
type Verdict uint8

// The verdicts.
const (
	Unfinished Verdict = iota // a throw can still be spent, however well the others were
	Right
	Wrong
)

// Judge gives the verdict on the position that a player has reached, by any order of moves.
// A catch that earns a throw ends the try, even with throws left in hand.
func (p Puzzle) Judge(reached yutnori.Position) Verdict {
	if reached.Phase == yutnori.Moving {
		return Unfinished
	}
	if best, err := play(p.Position, p.Solution); err == nil && reached == best {
		return Right
	}
	return Wrong
}

func play(p yutnori.Position, moves []yutnori.Move) (yutnori.Position, error) {
	for _, move := range moves {
		var err error
		p, err = p.Apply(move)
		if err != nil {
			return p, err
		}
	}
	return p, nil
}

// Is tells whether the puzzle is of a grade and a theme, either of which may be any.
func (p Puzzle) Is(grade Grade, theme Theme) bool {
	return (grade == AnyGrade || grade == p.Grade) && (theme == AnyTheme || theme == p.Theme)
}

func (p Puzzle) clone() Puzzle {
	p.Solution = slices.Clone(p.Solution)
	return p
}
