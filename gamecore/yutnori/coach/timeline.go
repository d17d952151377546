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
		line = append(line, chancesIn(ctx, state))
		if err := yield.Poll(ctx); err != nil {
			return nil, err
		}
	}
	return line, nil
}

// chancesIn returns the chances of first place.
func chancesIn(ctx context.Context, state yutnori.State) (chances opponent.Chances) {
	switch {
	case state.InOpening():
		return chancesInOpening(ctx, state)
	case state.Decided() && state.Rules.Places, state.TimedOut():
		chances.Side[state.Winner()] = 1
		return chances
	}
	chances = value(ctx, state.Position)
	chances.Exact = chances.Exact && !state.OnTheClock() && !state.InLastRound() // it is of a race to the end
	return chances
}

// value, like all that is built on it, means nothing once the context has ended.
// Each exported function asks the context before it answers.
func value(ctx context.Context, p yutnori.Position) opponent.Chances {
	chances, _ := opponent.ValueContext(ctx, p)
	return chances
}
