package story

import (
	"slices"

	"madang/gamecore/yutnori"
)

// SeatThrow is a throw and who made it.
type SeatThrow struct {
	Seat  uint8
	Throw yutnori.Throw
}

// Recap is what someone who comes in would be told of the last moves.
type Recap struct {
	// LastThrow is the index of the latest throw among the moves, or less than zero.
	LastThrow int
	// Again tells that the side in turn made the last move too.
	Again bool
	// Passed is the throw that has just come to nothing: nak, or a back-do that could not be spent.
	Passed *SeatThrow
	// Openers are the latest throws for the start, until the first throw after them.
	Openers []SeatThrow
	// Before is the state before the last move, if there is one.
	Before yutnori.State
}

// RecapOf reads a game's last moves.
func RecapOf(game *yutnori.Record) Recap {
	states, moves := yutnori.States(game), game.Moves()
	recap, last := Recap{LastThrow: -1}, len(moves)-1
	if last < 0 {
		return recap
	}
	for i, move := range slices.Backward(moves) {
		if move.IsThrow() {
			recap.LastThrow = i
			break
		}
	}
	recap.Before = states[last]
	if moves[last].ByHost() {
		return recap
	}
	if !recap.Before.InOpening() {
		recap.Again = recap.Before.Seat == game.State().Seat
		if did := recap.Before.Outcome(moves[last], nil); did.Wasted {
			recap.Passed = &SeatThrow{did.Seat, yutnori.BackDo}
			if did.Throw == yutnori.Nak {
				recap.Passed.Throw = yutnori.Nak
			}
		}
		return recap
	}
	for i := max(0, len(moves)-int(recap.Before.Sides)); i <= last; i++ {
		recap.Openers = append(recap.Openers, SeatThrow{states[i].Seat, moves[i].Throw})
	}
	return recap
}
