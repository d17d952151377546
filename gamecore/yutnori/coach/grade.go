package coach

// Grade judges a choice by the winning chance that it gave away.
type Grade string

// The grades, best first.
const (
	Best       Grade = "best"       // under 0.1 points
	Good       Grade = "good"       // under 1.5
	Inaccuracy Grade = "inaccuracy" // under 4
	Mistake    Grade = "mistake"    // under 8
	Blunder    Grade = "blunder"    // 8 or more
)

// IsMistake tells whether a grade is Mistake or Blunder.
func (g Grade) IsMistake() bool { return g == Mistake || g == Blunder }

// IsBest tells whether a move that gives away so much chance is graded Best.
func IsBest(lost float64) bool { return lost < 0.001 }

// IsGood tells whether it is graded Good or Best.
func IsGood(lost float64) bool { return lost < 0.015 }

func gradeOf(lost float64) Grade {
	switch {
	case IsBest(lost):
		return Best
	case IsGood(lost):
		return Good
	case lost < 0.04:
		return Inaccuracy
	case lost < 0.08:
		return Mistake
	}
	return Blunder
}
