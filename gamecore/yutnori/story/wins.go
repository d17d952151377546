package story

import (
	"cmp"
	"maps"
	"slices"

	"madang/gamecore/people"

	"madang/gamecore/history"
)

// Standing is how a team or a person has done.
type Standing struct {
	Name        string
	Games, Wins int
}

// Wins sums up the named teams and people of a history, most wins first. A side
// with no members counts as a person. Practice and computers are left out, and
// so are the games of the first release, whose summaries name only the winner.
func Wins(entries []history.Entry, household *people.List) (teams, persons []Standing) {
	byTeam, byPerson := standings{}, standings{}
	for _, entry := range entries {
		if entry.Practice || entry.Lineup == nil {
			continue
		}
		teamWon, personWon := map[string]bool{}, map[string]bool{}
		for _, side := range entry.Lineup.Sides {
			if side.Computer != "" {
				continue
			}
			if len(side.Members) > 0 {
				note(teamWon, people.Names(people.Side{Name: side.Name}.Everyone()), side.Place == 1)
			}
			for _, person := range side.Team().Everyone() {
				note(personWon, []string{household.Current(person).Name}, side.Place == 1)
			}
		}
		byTeam.add(teamWon)
		byPerson.add(personWon)
	}
	return byTeam.sorted(), byPerson.sorted()
}

// note counts a name once in a game, on however many sides it stands.
func note(won map[string]bool, names []string, first bool) {
	for _, name := range names {
		won[name] = won[name] || first
	}
}

type standings map[string]Standing

func (s standings) add(game map[string]bool) {
	for name, won := range game {
		standing := Standing{name, s[name].Games + 1, s[name].Wins}
		if won {
			standing.Wins++
		}
		s[name] = standing
	}
}

func (s standings) sorted() []Standing {
	return slices.SortedFunc(maps.Values(s), func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(a.Games, b.Games), cmp.Compare(a.Name, b.Name))
	})
}
