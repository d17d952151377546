package cup

import "slices"

const podiumPlaces = 3

// Standing is one entrant's line in the table.
type Standing struct {
	Entrant int `json:"team"`
	// Place is from 1. Those who are level share one.
	Place  int `json:"place"`
	Won    int `json:"won"`
	Drawn  int `json:"drawn"`
	Lost   int `json:"lost"`
	Points int `json:"points"`
}

func (c Cup) everyone() []int {
	everyone := make([]int, len(c.Entrants))
	for entrant := range everyone {
		everyone[entrant] = entrant
	}
	return everyone
}

// Standings returns everyone, the best first. Deciders part those who are level, and add to no count.
func (c Cup) Standings() []Standing {
	var groups [][]int
	var fixtures []Fixture
	if c.Form == League {
		fixtures = c.roundRobin()
		groups, _ = c.table(fixtures)
	} else {
		fixtures = c.bracket()
		heights := c.heights(fixtures)
		groups = tiers(c.everyone(), func(entrant int) int { return heights[entrant] })
	}
	var standings []Standing
	for _, level := range groups {
		place := len(standings) + 1
		for _, entrant := range level {
			standings = append(standings, standingOf(fixtures, entrant, place))
		}
	}
	return standings
}

func standingOf(fixtures []Fixture, entrant, place int) Standing {
	s := Standing{Entrant: entrant, Place: place}
	for _, f := range fixtures {
		switch {
		case !f.IsOver || f.IsBye || !slices.Contains(f.Sides[:], entrant):
		case f.Winner == entrant:
			s.Won++
		case f.Winner == Nobody:
			s.Drawn++
		default:
			s.Lost++
		}
	}
	s.Points = winPoints*s.Won + drawPoints*s.Drawn
	return s
}

// IsOver tells whether every fixture has its result.
func (c Cup) IsOver() bool { return len(c.Due()) == 0 }

// Champion returns Nobody until the tournament is over.
func (c Cup) Champion() int {
	if !c.IsOver() {
		return Nobody
	}
	return c.Standings()[0].Entrant
}

// Last returns those to whom the stake falls. In a knock-out they are all who went out first.
func (c Cup) Last() (last []int) {
	standings := c.Standings()
	for _, s := range standings {
		if s.Place == standings[len(standings)-1].Place {
			last = append(last, s.Entrant)
		}
	}
	return last
}
