package coach

import (
	"context"

	"madang/gamecore/internal/yield"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// longestContest cuts off a run of tied opening throws, at a chance below one in a billion.
const longestContest = 48

// chancesInOpening weighs the game that each side would start by its chance of starting.
func chancesInOpening(ctx context.Context, state yutnori.State) opponent.Chances {
	state.Throws = 0
	starts := contest{}.starters(ctx, state)
	chances := opponent.Chances{Exact: true}
	p := state.Position
	for p.Seat = range p.Sides {
		game := value(ctx, p)
		chances.Exact = chances.Exact && game.Exact
		for seat, chance := range game.Side {
			chances.Side[seat] += starts[p.Seat] * chance
		}
	}
	return chances
}

// contest remembers each side's chance of starting, from states of the opening throws.
type contest map[yutnori.State][yutnori.MaxSides]float64

// starters means nothing once ctx has ended.
func (c contest) starters(ctx context.Context, state yutnori.State) (starts [yutnori.MaxSides]float64) {
	if !state.InOpening() || state.Throws == longestContest {
		starts[state.Seat] = 1
		return starts
	}
	if known, ok := c[state]; ok {
		return known
	}
	if err := yield.Poll(ctx); err != nil {
		return starts
	}
	for throw, odds := range state.Rules.Odds() {
		next, err := state.Apply(yutnori.Move{Throw: yutnori.Throw(throw)})
		if err != nil { // these rules have no nak
			continue
		}
		for seat, chance := range c.starters(ctx, next) {
			starts[seat] += float64(odds) / yutnori.OddsTotal * chance
		}
	}
	c[state] = starts
	return starts
}
