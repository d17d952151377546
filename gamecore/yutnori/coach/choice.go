package coach

import (
	"context"

	"madang/gamecore/yutnori"
)

// Judge grades one move as [Analyse] does, without the cost of valuing the rest of the game.
// For a move that is no choice, it returns the zero Step.
func Judge(ctx context.Context, state yutnori.State, move yutnori.Move) (Step, error) {
	next, err := state.Apply(move)
	if err != nil || move.IsThrow() || move.IsReferee() || move == yutnori.PlayOn || !offersChoice(&state.Position) {
		return Step{}, err
	}
	after, err := chancesIn(ctx, next)
	if err != nil {
		return Step{}, err
	}
	step := Step{After: after}
	_, err = step.judge(ctx, &state.Position, move)
	return step, err
}
