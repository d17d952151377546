package coach

// Grade judges a choice by the winning chance that it gave away.
type Grade string

// The grades, best first.
const (
	Best       Grade = "best"
	Good       Grade = "good"
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)
