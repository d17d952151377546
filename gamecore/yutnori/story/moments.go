package story

import (
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
)

// Moment is one of the throws or moves that decided a game.
type Moment struct {
	// Index is its place among the game's moves, and Helped the side whose chance it raised most.
	Index  int
	Helped uint8
	// Spent is the index of the move itself, or of the one that spent the throw. It is Index if none did.
	Spent int
	// Effect is what that move did, which may be nothing.
	Effect    yutnori.Effect
	IsMistake bool
}

// MomentsOf returns the turning points of a game's review, in the order of play.
func MomentsOf(game *yutnori.Record, review *coach.Review) (moments []Moment) {
	states, moves, before := yutnori.States(game), game.Moves(), review.Start
	for index, step := range review.Steps {
		if step.TurningPoint {
			m := Moment{Index: index, Spent: spending(states, moves, index), IsMistake: step.Grade.IsMistake()}
			m.Effect = states[m.Spent].Outcome(moves[m.Spent], nil).Effect
			for seat := range states[index].Sides {
				if step.After.Side[seat]-before.Side[seat] > step.After.Side[m.Helped]-before.Side[m.Helped] {
					m.Helped = seat
				}
			}
			moments = append(moments, m)
		}
		before = step.After
	}
	return moments
}

// spending returns the index of the first move of the same turn that spends the throw at an index, or else that index.
func spending(states []yutnori.State, moves []yutnori.Move, index int) int {
	if !moves[index].IsThrow() || states[index].InOpening() {
		return index
	}
	for i := index + 1; i < len(moves) && states[i].Turns == states[index].Turns; i++ {
		if moves[i].SpendsThrow() && moves[i].Throw == moves[index].Throw {
			return i
		}
	}
	return index
}
