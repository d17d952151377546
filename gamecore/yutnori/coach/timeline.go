package coach

import (
	"context"

	"madang/gamecore/internal/yield"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// Timeline returns the chances after the first n moves, for each n from from up
// to the number of moves. They are of first place, also while play goes on for the others.
// It stops with the context's error once that is done.
func Timeline(ctx context.Context, game *yutnori.Record, from int) ([]opponent.Chances, error) {
	states := yutnori.States(game)
	var line []opponent.Chances
	for _, state := range states[min(max(from, 0), len(states)):] {
		chances, err := chancesIn(ctx, state)
		if err != nil {
			return nil, err
		}
		line = append(line, chances)
	}
	return line, nil
}

func chancesIn(ctx context.Context, state yutnori.State) (opponent.Chances, error) {
	if err := yield.Poll(ctx); err != nil {
		return opponent.Chances{}, err
	}
	if state.InOpening() {
		return chancesInOpening(ctx, state)
	}
	if state.Decided() && state.Rules.Places {
		var chances opponent.Chances
		chances.Side[state.Winner()] = 1
		return chances, nil
	}
	return opponent.ValueContext(ctx, state.Position)
}
