package yutnoriview

import (
	"context"
	"slices"

	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
)

// ranking is the coach's list of a position's choices, as far as it is worked out.
type ranking struct {
	position   yutnori.Position
	candidates []coach.Candidate
	// outlooks belong to the first candidates.
	outlooks []coach.Outlook
}

// workOutRanking shows the list as soon as it is known, and again as each outlook is.
func workOutRanking(clock schedule.Clock, p yutnori.Position, show func(*ranking)) schedule.Stop {
	return clock.Work(func(ctx context.Context, deliver func(func())) {
		candidates, err := coach.Rank(ctx, p)
		var outlooks []coach.Outlook
		for err == nil {
			known := &ranking{p, candidates, slices.Clone(outlooks)}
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

// place returns a move's index in the list, or -1. Two moves to one position share a place.
func (r *ranking) place(move yutnori.Move) int {
	if r == nil {
		return -1
	}
	after, err := r.position.Apply(move)
	return slices.IndexFunc(r.candidates, func(c coach.Candidate) bool { return err == nil && c.After == after })
}

// isBest is true of several moves where the order of the throws makes no difference.
func (r *ranking) isBest(move yutnori.Move) bool {
	i := r.place(move)
	return i >= 0 && coach.IsBest(r.candidates[0].Chance-r.candidates[i].Chance)
}

func (r *ranking) outlook(move yutnori.Move) (coach.Outlook, bool) {
	if i := r.place(move); i >= 0 && i < len(r.outlooks) {
		return r.outlooks[i], true
	}
	return coach.Outlook{}, false
}

// foresight is what the board shows of a choice beyond its first move.
type foresight struct {
	owner uint8
	later []way
	risks []coach.Risk
}

func (r *ranking) foresight(move yutnori.Move) foresight {
	outlook, known := r.outlook(move)
	if !known {
		return foresight{}
	}
	seen, p := foresight{owner: r.position.Seat, risks: outlook.Risks}, r.position
	for i, move := range outlook.Line {
		if i > 0 {
			seen.later = append(seen.later, wayOf(p, move))
		}
		p, _ = p.Apply(move) // the coach's line is legal
	}
	return seen
}
