package story

import (
	"madang/gamecore/history"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

// Spread is how often each throw fell, or should have.
type Spread struct {
	Counts [yutnori.Nak + 1]float64
	Total  float64
}

func (s *Spread) add(throw int, count float64) {
	s.Counts[throw] += count
	s.Total += count
}

// Fraction returns a throw's share of them all.
func (s Spread) Fraction(throw yutnori.Throw) float64 { return s.Counts[throw] / max(1, s.Total) }

// Spreads returns the people's throws, the computers', and their true chances, with each game's odds weighed
// by its number of throws. The live game, which may be nil, counts unless it is practice or filed already.
func Spreads(entries []history.Entry, live *yutnori.Record) (people, computers, expected Spread) {
	const kinds = len(people.Counts)
	if live != nil && !live.Practice && !live.State().Decided() {
		entries = append([]history.Entry{{Throws: yutgame.CountThrows(live)}}, entries...)
	}
	for _, entry := range entries {
		t := entry.Throws
		if t == nil || len(t.People) != kinds || len(t.Computers) != kinds || len(t.Odds) != kinds {
			continue
		}
		thrown := 0
		for throw := range kinds {
			people.add(throw, float64(t.People[throw]))
			computers.add(throw, float64(t.Computers[throw]))
			thrown += t.People[throw] + t.Computers[throw]
		}
		for throw, weight := range t.Odds {
			expected.add(throw, float64(thrown)*float64(weight)/yutnori.OddsTotal)
		}
	}
	return people, computers, expected
}
