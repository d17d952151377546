package opponent

import (
	"math/rand/v2"
	"slices"

	"madang/gamecore/yutnori"
)

// inattention is how often Beginner looks at only one of its pieces. It sets the level's strength.
const inattention = 0.55

// beginner plays as a new player does. It takes what is in front of it, one
// throw at a time, never sees danger, and often fixes on one piece and so
// overlooks what another could have done.
func beginner(p *yutnori.Position, moves []yutnori.Move, random *rand.Rand) yutnori.Move {
	if random.Float64() < inattention {
		noticed := pick(moves, random).From
		moves = slices.DeleteFunc(moves, func(move yutnori.Move) bool { return move.From != noticed })
	}
	return greedy(p, moves, random)
}
