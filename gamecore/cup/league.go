package cup

import (
	"fmt"
	"slices"
)

const winPoints, drawPoints = 2, 1

// roundRobin pairs everyone by the circle method. Of an odd number, one rests in each round.
func (c Cup) roundRobin() []Fixture {
	var fixtures []Fixture
	circle := c.Rounds()
	for round := range circle {
		pairs := [][2]int{{round, circle}}
		for step := 1; step <= circle/2; step++ {
			pairs = append(pairs, [2]int{(round + step) % circle, (round - step + circle) % circle})
		}
		pairs = slices.DeleteFunc(pairs, func(pair [2]int) bool { return pair[1] == len(c.Entrants) })
		for place, pair := range pairs {
			first, second := min(pair[0], pair[1]), max(pair[0], pair[1])
			if (first+second)%2 == 0 { // so that each starts half of its fixtures
				first, second = second, first
			}
			f := inRound(round, place, first, second)
			f.mayBeDrawn = true
			fixtures = append(fixtures, c.settled(f))
		}
	}
	return fixtures
}

func points(fixtures []Fixture, entrant int, against []int) (total int) {
	for _, f := range fixtures {
		side := slices.Index(f.Sides[:], entrant)
		switch {
		case side < 0 || !f.IsOver || !slices.Contains(against, f.Sides[1-side]):
		case f.Winner == entrant:
			total += winPoints
		case f.Winner == Nobody:
			total += drawPoints
		}
	}
	return total
}

// tiers groups entrants who have the same score, the highest first.
func tiers(entrants []int, score func(entrant int) int) (groups [][]int) {
	sorted := slices.Clone(entrants)
	slices.SortStableFunc(sorted, func(a, b int) int { return score(b) - score(a) })
	for i, entrant := range sorted {
		if i == 0 || score(entrant) != score(sorted[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], entrant)
	}
	return groups
}

// byPoints orders entrants by the games between them, and those who are level by the games between those.
func byPoints(fixtures []Fixture, entrants []int) (groups [][]int) {
	split := tiers(entrants, func(entrant int) int { return points(fixtures, entrant, entrants) })
	if len(split) == 1 {
		return split
	}
	for _, level := range split {
		groups = append(groups, byPoints(fixtures, level)...)
	}
	return groups
}

// table returns a league's order, and the deciders that it has needed. Those are
// played only for the podium, and for a last place that has a stake on it.
func (c Cup) table(fixtures []Fixture) (groups [][]int, deciders []Fixture) {
	groups = byPoints(fixtures, c.everyone())
	if slices.ContainsFunc(fixtures, Fixture.IsDue) {
		return groups, nil
	}
	tie := tiebreak{Cup: c}
	for i, above := 0, 0; i < len(groups); i++ {
		matters := above < podiumPlaces || c.Stake.IsSet() && i == len(groups)-1
		if level := groups[i]; matters && len(level) > 1 {
			best, found := tie.best(level)
			if !found {
				break
			}
			rest := slices.DeleteFunc(slices.Clone(level), func(entrant int) bool { return entrant == best })
			groups = slices.Replace(groups, i, i+1, []int{best}, rest)
		}
		above += len(groups[i])
	}
	return groups, tie.deciders
}

// tiebreak gathers a league's deciders. No two meet twice in them.
type tiebreak struct {
	Cup
	deciders []Fixture
}

// best has the winner of each decider stay on, and finds nobody while one is due.
func (t *tiebreak) best(level []int) (entrant int, found bool) {
	best := level[0]
	for _, challenger := range level[1:] {
		best = t.between(min(best, challenger), max(best, challenger)).Winner
		if best == Nobody {
			return Nobody, false
		}
	}
	return best, true
}

func (t *tiebreak) between(first, second int) Fixture {
	f := Fixture{Key: fmt.Sprintf("%dv%d", first+1, second+1), Stage: Decider, Sides: [2]int{first, second}}
	f.Round, f.Place = t.Rounds(), len(t.deciders)
	f = t.settled(f)
	if !slices.ContainsFunc(t.deciders, func(other Fixture) bool { return other.Key == f.Key }) {
		t.deciders = append(t.deciders, f)
	}
	return f
}
