package coach

import (
	"context"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// Step is the verdict on one move of a record, which may be a throw.
type Step struct {
	After opponent.Chances
	// Choice tells that more than one distinct position was on offer.
	Choice bool
	// Lost is the chance that the mover gave away.
	Lost float64
	// Grade and Better are set when Choice is.
	Grade  Grade
	Better Advice
	// Luck is what a throw did to the thrower's chance.
	Luck float64
	// TurningPoint marks the few largest swings of the game.
	TurningPoint bool
}

// Review is the verdict on a game. For each side, Start + Luck + Skill is its final chance.
type Review struct {
	Start       opponent.Chances
	Steps       []Step
	Luck, Skill [yutnori.MaxSides]float64
}

// Analyse reviews a game, finished or not.
func Analyse(ctx context.Context, game *yutnori.Record, progress func(done, total int)) (Review, error) {
	line, err := Timeline(ctx, game, 0)
	if err != nil {
		return Review{}, err
	}
	review := Review{Start: line[0]}
	for i, after := range line[1:] {
		review.Steps = append(review.Steps, Step{After: after})
		if progress != nil {
			progress(i+1, len(line)-1)
		}
	}
	return review, nil
}

// Timeline returns the chances after the first n moves, for n from from to all of them.
func Timeline(ctx context.Context, game *yutnori.Record, from int) ([]opponent.Chances, error) {
	var line []opponent.Chances
	for n := from; n <= len(game.Moves()); n++ {
		line = append(line, opponent.Value(game.Prefix(n).State().Position))
	}
	return line, ctx.Err()
}
