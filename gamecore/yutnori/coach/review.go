package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"madang/gamecore/internal/yield"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// turningPoints is how many of a game's swings are marked.
const turningPoints = 3

// Step is the verdict on one move of a record, which may be a throw.
type Step struct {
	After opponent.Chances
	// Choice tells that more than one distinct position was on offer.
	Choice bool
	// Lost is the chance that the mover gave away, of the place then at stake. It is never negative.
	Lost float64
	// Grade and Better are set when Choice is. Better is the move played, if that was the best.
	Grade  Grade
	Better Advice
	// Luck is what a throw did to the thrower's chance.
	Luck float64
	// TurningPoint marks the few largest swings of the game.
	TurningPoint bool
}

// Review is the verdict on a game. For each side, Start + Luck + Skill + Referee is its final chance of winning.
type Review struct {
	Start opponent.Chances
	// Steps has one entry for each move of the record.
	Steps []Step
	// Luck is what everyone's throws did to each side's chance, and Skill what
	// everyone's choices did: a side gains skill when its rivals go wrong.
	Luck, Skill [yutnori.MaxSides]float64
	// Referee is what the referee's moves did, and the last round of a timed game, which is not judged.
	Referee [yutnori.MaxSides]float64
}

// Analyse reviews a game, finished or not. It calls progress, unless that is nil,
// after each move, and stops with the context's error once that is done.
func Analyse(ctx context.Context, game *yutnori.Record, progress func(done, total int)) (Review, error) {
	states, moves := yutnori.States(game), game.Moves()
	review := Review{Start: chancesIn(ctx, states[0])}
	for i, move := range moves {
		review.add(ctx, states[i], move, chancesIn(ctx, states[i+1]))
		if err := yield.Poll(ctx); err != nil {
			return Review{}, err
		}
		if progress != nil {
			progress(i+1, len(moves))
		}
	}
	review.markTurningPoints()
	return review, ctx.Err()
}

// before returns the chances before the step with that index.
func (r *Review) before(index int) opponent.Chances {
	if index == 0 {
		return r.Start
	}
	return r.Steps[index-1].After
}

// add judges a move made in a state. Skill is the gap between the move and the best
// one; whatever else changed the chances, but for the referee, is luck.
func (r *Review) add(ctx context.Context, state yutnori.State, move yutnori.Move, after opponent.Chances) {
	p := &state.Position
	before, best := r.before(len(r.Steps)), after
	step, cause := Step{After: after}, &r.Luck
	switch {
	case move.ByHost(), state.InLastRound():
		cause = &r.Referee
	case move.IsThrow():
		step.Luck = after.Side[p.Seat] - before.Side[p.Seat]
	case offersChoice(p):
		best = step.judge(ctx, p, move)
	}
	for seat := range p.Sides {
		cause[seat] += best.Side[seat] - before.Side[seat]
		r.Skill[seat] += after.Side[seat] - best.Side[seat]
	}
	r.Steps = append(r.Steps, step)
}

// Judge grades one move as [Analyse] does, without the cost of valuing the rest of the game.
// For a move that is no choice, it returns the zero Step.
func Judge(ctx context.Context, state yutnori.State, move yutnori.Move) (Step, error) {
	next, err := state.Apply(move)
	if err != nil || !move.SpendsThrow() || state.InLastRound() || !offersChoice(&state.Position) {
		return Step{}, err
	}
	step := Step{After: chancesIn(ctx, next)}
	step.judge(ctx, &state.Position, move)
	return step, ctx.Err()
}

// judge grades a choice by the place that was at stake, and returns the chances of winning after the best move.
func (s *Step) judge(ctx context.Context, p *yutnori.Position, move yutnori.Move) opponent.Chances {
	contest := yutvalue.ContestIn(p).Position
	placed, played := int(p.Sides-contest.Sides), s.After
	if placed > 0 {
		played = value(ctx, yutvalue.After(&contest, move))
	}
	better, best := move, played
	if masters, err := opponent.ChooseContext(ctx, yutnori.Master, contest, nil); err == nil && masters != move {
		if after := value(ctx, yutvalue.After(&contest, masters)); after.Side[contest.Seat] > best.Side[contest.Seat] {
			better, best = masters, after
		}
	}
	s.Choice = true
	s.Better = advise(&contest, better, best, placed)
	s.Lost = best.Side[contest.Seat] - played.Side[contest.Seat]
	s.Grade = gradeOf(s.Lost)
	if placed > 0 {
		return s.After
	}
	return best
}

func offersChoice(p *yutnori.Position) bool {
	moves := p.AppendMoves(nil)
	first := yutvalue.After(p, moves[0])
	return slices.ContainsFunc(moves[1:], func(move yutnori.Move) bool { return yutvalue.After(p, move) != first })
}

func (r *Review) markTurningPoints() {
	swings := make([]float64, len(r.Steps))
	var order []int
	for i, step := range r.Steps {
		for seat, chance := range r.before(i).Side {
			swings[i] = max(swings[i], math.Abs(step.After.Side[seat]-chance))
		}
		if swings[i] > 0 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(swings[b], swings[a]) })
	for _, i := range order[:min(turningPoints, len(order))] {
		r.Steps[i].TurningPoint = true
	}
}
