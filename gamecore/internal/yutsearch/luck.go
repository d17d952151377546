package yutsearch

import (
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// Luck sets a throw against the average of all throws. Its mean is zero
// however poor the judgement, so subtracting it takes away noise and adds no bias.
func (s *Searcher) Luck(p *yutnori.Position, thrown yutnori.Throw) (luck yutvalue.Chances) {
	for throw, odds := range p.Rules.Odds() {
		if odds == 0 {
			continue
		}
		weight := -float32(odds) / yutnori.OddsTotal
		if yutnori.Throw(throw) == thrown {
			weight++
		}
		next := yutvalue.After(p, yutnori.Move{Throw: yutnori.Throw(throw)})
		for seat, chance := range s.Search(&next, Least()).Chances {
			luck[seat] += weight * chance
		}
	}
	return luck
}
