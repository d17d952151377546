package opponent

import (
	"context"
	"math"
	"math/rand/v2"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/yutnori"
)

// blur is the standard deviation of Skilled's misjudgement. It sets the level's
// strength. It applies to the log-odds, so a side far ahead or behind plays as
// sensibly as one that is level.
const blur = 0.2

// skilled sees what Master sees at a glance, but blurred: it often gets a close
// choice wrong, and seldom a plain one.
func skilled(ctx context.Context, p *yutnori.Position, random *rand.Rand) yutnori.Move {
	var best yutnori.Move
	bestScore := math.Inf(-1)
	for i, option := range yutsearch.Shipped(p).Until(ctx).Glance(p) {
		chance := float64(option.Chances[p.Seat])
		if score := math.Log(chance/(1-chance)) + blur*random.NormFloat64(); i == 0 || score > bestScore {
			best, bestScore = option.Move, score
		}
	}
	return best
}
