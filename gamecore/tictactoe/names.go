// Package tictactoe is the game as the app knows it: three kinds behind one Board, one set of Options and one
// Definition. Each kind's rules and opponents are in a package of its own, and xo has the words that they share.
package tictactoe

import (
	"madang/gamecore/people"
	"madang/gamecore/tictactoe/classic"
	"madang/gamecore/tictactoe/xo"
)

// These are named here too, so that a caller needs only this package.
type (
	// Mark is what a cell holds, and names the side that plays it.
	Mark = xo.Mark
	// Cell is a move.
	Cell = xo.Cell
	// Outcome is what a move brings its maker if both sides then play perfectly.
	Outcome = xo.Outcome
	// Verdict is what is known of one move.
	Verdict = xo.Verdict
	// Advice has a verdict on each legal move, the best first.
	Advice = xo.Advice
	// Grade is how a move compares with the best.
	Grade = xo.Grade
	// Variant is one of Classic's boards.
	Variant = classic.Variant
	// Level is how well the computer plays.
	Level = people.Level
)

// The marks.
const (
	None = xo.None
	X    = xo.X
	O    = xo.O
)

// The outcomes.
const (
	Taken    = xo.Taken
	Loss     = xo.Loss
	Draw     = xo.Draw
	Win      = xo.Win
	Unproved = xo.Unproved
)

// The grades.
const (
	Best    = xo.Best
	Fine    = xo.Fine
	Mistake = xo.Mistake
	Blunder = xo.Blunder
)

// The levels.
const (
	Person  Level = ""         // two people play
	Easy          = xo.Easy    // plays at random
	Medium        = xo.Medium  // sees a little way ahead
	Perfect       = xo.Perfect // is exact, but in Ultimate only as strong as its search
)

// Variants returns Classic's five boards, smallest first.
func Variants() []Variant { return classic.Variants() }
