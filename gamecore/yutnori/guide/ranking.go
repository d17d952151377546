package guide

import (
	"context"
	"slices"

	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
)

// Ranking is the coach's list of a position's choices, as far as it is worked out.
type Ranking struct {
	Position   yutnori.Position
	Candidates []coach.Candidate
	// Outlooks belong to the first candidates.
	Outlooks []coach.Outlook
}

// WorkOutRanking shows the list as soon as it is known, and again as each outlook is.
func WorkOutRanking(clock schedule.Clock, p yutnori.Position, show func(*Ranking)) schedule.Stop {
	return clock.Work(func(ctx context.Context, deliver func(func())) {
		candidates, err := coach.Rank(ctx, p)
		var outlooks []coach.Outlook
		for err == nil {
			known := &Ranking{p, candidates, slices.Clone(outlooks)}
			deliver(func() { show(known) })
			if len(outlooks) == len(candidates) {
				return
			}
			var next coach.Outlook
			next, err = coach.Foresee(ctx, p, candidates[len(outlooks)].Move)
			outlooks = append(outlooks, next)
		}
	})
}

// Place returns a move's index in the list, or -1. Two moves to one position share a place.
func (r *Ranking) Place(move yutnori.Move) int {
	if r == nil {
		return -1
	}
	after, err := r.Position.Apply(move)
	return slices.IndexFunc(r.Candidates, func(c coach.Candidate) bool { return err == nil && c.After == after })
}

// IsBest is true of several moves where the order of the throws makes no difference.
func (r *Ranking) IsBest(move yutnori.Move) bool {
	i := r.Place(move)
	return i >= 0 && coach.IsBest(r.Candidates[0].Chance-r.Candidates[i].Chance)
}

// Outlook returns where a move leads, once that is known.
func (r *Ranking) Outlook(move yutnori.Move) (coach.Outlook, bool) {
	if i := r.Place(move); i >= 0 && i < len(r.Outlooks) {
		return r.Outlooks[i], true
	}
	return coach.Outlook{}, false
}

// Foresight is what the board shows of a choice beyond its first move.
type Foresight struct {
	Owner uint8
	Later []yutnori.Outcome
	Risks []coach.Risk
}

// ForesightOf returns what a board shows beyond a move.
func (r *Ranking) ForesightOf(move yutnori.Move) Foresight {
	outlook, known := r.Outlook(move)
	if !known {
		return Foresight{}
	}
	seen, p := Foresight{Owner: r.Position.Seat, Risks: outlook.Risks}, r.Position
	for i, move := range outlook.Line {
		if i > 0 {
			seen.Later = append(seen.Later, p.Outcome(move, nil))
		}
		p, _ = p.Apply(move) // the coach's line is legal
	}
	return seen
}
