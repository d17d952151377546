package story

import (
	"cmp"
	"maps"
	"slices"

	"madang/gamecore/history"
	"madang/gamecore/people"
)

// Standing is how a team or a person has done.
type Standing struct {
	Name        string
	Games, Wins int
	// Face is empty for a team.
	Face people.Face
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
		teamWon, personWon := map[people.ID]bool{}, map[people.ID]bool{}
		for _, side := range entry.Lineup.Sides {
			if side.Computer != "" {
				continue
			}
			if team := people.Named(side.Name); len(side.Members) > 0 && team.ID != "" {
				team.Face = ""
				byTeam.note(teamWon, team, side.Place == 1)
			}
			for _, person := range side.Team().Everyone() {
				byPerson.note(personWon, household.Current(person), side.Place == 1)
			}
		}
		byTeam.add(teamWon)
		byPerson.add(personWon)
	}
	return byTeam.sorted(), byPerson.sorted()
}

type standings map[people.ID]Standing

// note counts someone once in a game, on however many sides they stand. They keep the name that is seen first.
func (s standings) note(won map[people.ID]bool, who people.Person, first bool) {
	won[who.ID] = won[who.ID] || first
	if _, known := s[who.ID]; !known {
		s[who.ID] = Standing{Name: who.Name, Face: who.Face}
	}
}

func (s standings) add(game map[people.ID]bool) {
	for id, won := range game {
		standing := s[id]
		standing.Games++
		if won {
			standing.Wins++
		}
		s[id] = standing
	}
}

func (s standings) sorted() []Standing {
	return slices.SortedFunc(maps.Values(s), func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(a.Games, b.Games), cmp.Compare(a.Name, b.Name))
	})
}
