package story

import (
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
)

// Choices is how well some sides chose, where they had a choice.
type Choices struct {
	All, Best int
	// Mistakes are indexes among the game's moves.
	Mistakes []int
}

// ChoicesOf sums up a game's review for the seats that count.
func ChoicesOf(states []yutnori.State, review *coach.Review, counts func(seat uint8) bool) (c Choices) {
	for index, step := range review.Steps {
		if !step.Choice || !counts(states[index].Seat) {
			continue
		}
		c.All++
		if step.Grade == coach.Best {
			c.Best++
		} else if step.Grade.IsMistake() {
			c.Mistakes = append(c.Mistakes, index)
		}
	}
	return c
}
