package yuttest

import (
	"math/rand/v2"

	"madang/gamecore/yutnori"
)

// WithRandomMarks returns the rules with up to eight marks of any kind, at least one.
func WithRandomMarks(rules yutnori.Rules, random *rand.Rand) yutnori.Rules {
	station := func() yutnori.Station { return yutnori.Station(1 + random.IntN(int(yutnori.Finished)-1)) }
	for left := 1 + random.IntN(8); left > 0; {
		mark := yutnori.Mark{Kind: yutnori.Pit + yutnori.MarkKind(random.IntN(3)), To: station()}
		if marked, err := rules.WithMark(station(), mark); err == nil {
			rules, left = marked, left-1
		}
	}
	return rules
}
