package guide

import (
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
)

// Claim is all that the coach says of one choice of a ranking. A view only words it.
type Claim struct {
	coach.Advice
	Best bool
	// Reason speaks for a best move, and needs no figure. Any other move has none.
	Reason coach.Reason
	// Difference is what any other move lacks beside the first of the ranking.
	Difference coach.Difference
}

// Claim returns what is true of a move and of its [Ranking.ForesightOf], once that is known.
func (r *Ranking) Claim(move yutnori.Move) (Claim, bool) {
	outlook, known := r.Outlook(move)
	if !known {
		return Claim{}, false
	}
	claim := Claim{Advice: r.Candidates[r.Place(move)].Advice, Best: r.IsBest(move), Reason: coach.NoReason}
	switch {
	case !claim.Best:
		// The list's chances, which are a search apart from those at the ends of the lines.
		best := r.Outlooks[0]
		best.Chance = r.Candidates[0].Chance
		outlook.Chance = claim.Chance
		claim.Difference = coach.Contrast(outlook, best)
	case move == claim.Move || outlook.Reason == coach.Finish: // another way to one position may do other things
		claim.Reason = outlook.Reason
	}
	claim.Move = move
	return claim, true
}
