package coach

import (
	"context"
	"slices"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// longestLine is the most moves that are foreseen. A fuller bank is all but never thrown.
const longestLine = 12

// Outlook is where a choice leads, once the throws in hand are spent.
type Outlook struct {
	// Start is the position of the choice, and Line the moves from there to End.
	Start, End yutnori.Position
	Line       []yutnori.Move
	// Chance is the mover's at End, of the place that was at stake.
	Chance float64
	// Caught counts the pieces that the line catches.
	Caught int
	// Risks are those of the mover's piles at End.
	Risks []Risk
	// Threats are the mover's chances of catching each rival pile with a new turn, if that stays where it is.
	Threats []Risk
	// Reason speaks for the first move of the line.
	Reason Reason

	outcomes []yutnori.Outcome
	weight   weight
}

// Foresee plays moves of the side in turn, and the rest of its throws as Master would.
// It stops with the context's error once that is done.
func Foresee(ctx context.Context, p yutnori.Position, moves ...yutnori.Move) (Outlook, error) {
	o := Outlook{Start: p, End: p}
	contest := yutvalue.ContestIn(&p).Position
	mover := contest.Seat
	for len(o.Line) < len(moves) || o.End.Phase == yutnori.Moving && len(o.Line) < longestLine {
		move, err := o.nextMove(ctx, moves)
		if err != nil {
			return Outlook{}, err
		}
		outcome := o.End.Outcome(move, nil)
		if o.End, err = o.End.Apply(move); err != nil {
			return Outlook{}, err
		}
		o.Line = append(o.Line, move)
		o.outcomes = append(o.outcomes, outcome)
		o.Caught += outcome.Caught
		contest = yutvalue.After(&contest, move)
	}
	o.Risks = Risks(ctx, o.End, p.Seat)
	o.Threats = threatsBy(ctx, o.End, p.Seat)
	o.weight = weigh(o)
	o.Reason = reasonFor(ctx, &o)
	o.Chance = value(ctx, contest).Side[mover]
	return o, ctx.Err()
}

func (o *Outlook) nextMove(ctx context.Context, given []yutnori.Move) (yutnori.Move, error) {
	if len(o.Line) < len(given) {
		return given[len(o.Line)], nil
	}
	return opponent.ChooseContext(ctx, yutnori.Master, o.End, nil)
}

// does tells whether any move of the line does something.
func (o *Outlook) does(deed func(yutnori.Outcome) bool) bool {
	return slices.ContainsFunc(o.outcomes, deed)
}

// throwsAgain tells whether the mover has a throw to come, which may still change the risks.
func (o *Outlook) throwsAgain() bool { return o.End.Seat == o.Start.Seat && o.End.Phase != yutnori.Won }

func threatsBy(ctx context.Context, p yutnori.Position, hunter uint8) (threats []Risk) {
	for owner := range p.Sides {
		if owner == hunter || p.HasFinished(hunter) {
			continue
		}
		piles := pilesOf(&p, owner)
		chances := huntBy(ctx, p, hunter, owner, piles)
		for i, pile := range piles {
			pile.Chance = chances[i]
			threats = append(threats, pile)
		}
	}
	return threats
}
