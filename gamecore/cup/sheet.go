package cup

import (
	"errors"
	"slices"

	"madang/gamecore/people"
	"madang/gamecore/stake"
)

// Sheet is a tournament as it is shown, with nothing left to work out. A room tells it to every phone.
type Sheet struct {
	ID    string      `json:"id"`
	Name  string      `json:"name,omitempty"`
	Form  Form        `json:"form"`
	Stake stake.Stake `json:"stake,omitzero"`
	// Teams are in the order of the draw. The other fields know them by their place here.
	Teams []Team `json:"teams"`
	// Ties are the fixtures in the order of play, without the byes.
	Ties []Tie `json:"ties"`
	// Due are the keys of those that can be played, the next first. With none, the tournament is over.
	Due []string `json:"due"`
	// Called is the key of the one whose game was last put on a board.
	Called    string     `json:"called,omitempty"`
	Standings []Standing `json:"standings"`
	// Last are those to whom the stake has fallen.
	Last []int `json:"last,omitempty"`
}

// Team is an entrant as it is shown.
type Team struct {
	Name string `json:"name"`
	// Faces has at least one.
	Faces     []people.Face `json:"faces"`
	People    []people.ID   `json:"people,omitempty"`
	Withdrawn bool          `json:"withdrawn,omitempty"`
}

// Tie is a fixture as it is shown.
type Tie struct {
	Key string `json:"key"`
	// Title is "round", "quarter", "semi", "final", "third" or "decider".
	Title string `json:"title"`
	Round int    `json:"round"`
	Place int    `json:"place"`
	Sides [2]int `json:"sides"`
	// Wins is told of a series that has begun.
	Wins     []int `json:"wins,omitempty"`
	Winner   int   `json:"winner"`
	Over     bool  `json:"over,omitempty"`
	Deciding bool  `json:"deciding,omitempty"`
}

// SheetAmong is Sheet, with the faces that some people have now. The first of two for one person counts.
func (c Cup) SheetAmong(known []people.Person) Sheet {
	s := c.Sheet()
	for entrant, side := range c.Entrants {
		for i, member := range side.Everyone() {
			if at := slices.IndexFunc(known, member.Is); at >= 0 && side.IsPerson() {
				s.Teams[entrant].Faces[i] = known[at].Face
			}
		}
	}
	return s
}

// Sheet returns what is shown of the tournament.
func (c Cup) Sheet() Sheet {
	s := Sheet{ID: c.ID(), Name: c.Name, Form: c.Form, Stake: c.Stake, Due: []string{}, Standings: c.Standings()}
	for entrant, side := range c.Entrants {
		team := Team{Name: side.Title(), Faces: FacesOf(side), Withdrawn: slices.Contains(c.Withdrawn, entrant)}
		for _, member := range side.Everyone() {
			team.People = append(team.People, member.ID)
		}
		s.Teams = append(s.Teams, team)
	}
	for _, f := range c.Fixtures() {
		if !f.IsBye {
			s.Ties = append(s.Ties, c.tieOf(f))
		}
	}
	for _, f := range c.Due() {
		s.Due = append(s.Due, f.Key)
	}
	if c.Called != nil {
		s.Called = c.Called.Key
	}
	if s.IsOver() && c.Stake.IsSet() {
		s.Last = c.Last()
	}
	return s
}

func (c Cup) tieOf(f Fixture) Tie {
	tie := Tie{
		Key: f.Key, Title: string(f.Stage), Round: f.Round, Place: f.Place, Sides: f.Sides,
		Winner: f.Winner, Over: f.IsOver, Deciding: f.IsDeciding(),
	}
	if toGo := c.Rounds() - 1 - f.Round; c.Form == KnockOut && f.Stage == InRound && toGo <= 2 {
		tie.Title = []string{"semi", "quarter"}[toGo-1]
	}
	if f.bestOf > 1 && len(f.Result.Games) > 0 && f.Result.ByHand == nil {
		tie.Wins = f.Wins[:]
	}
	return tie
}

// IsOver tells whether there is a champion, who is first in the standings.
func (s Sheet) IsOver() bool { return len(s.Due) == 0 }

// Tie returns the one with a key.
func (s Sheet) Tie(key string) (Tie, bool) {
	if i := slices.IndexFunc(s.Ties, func(tie Tie) bool { return tie.Key == key }); i >= 0 {
		return s.Ties[i], true
	}
	return Tie{}, false
}

// Validate refuses a sheet from elsewhere that could not be shown.
func (s Sheet) Validate() error {
	const mostTies, mostRounds = 64, 8
	isStray := func(team int) bool { return team < 0 || team >= len(s.Teams) }
	isFaceless := func(team Team) bool {
		isUnknown := func(face people.Face) bool { return !slices.Contains(people.Faces(), face) }
		return len(team.Faces) == 0 || len(team.Faces) > people.MaxMembers || slices.ContainsFunc(team.Faces, isUnknown)
	}
	isAstray := func(tie Tie) bool {
		teams := []int{tie.Sides[0], tie.Sides[1], tie.Winner}
		return slices.Min(teams) < Nobody || slices.Max(teams) >= len(s.Teams) || len(tie.Wins) == 1 ||
			min(tie.Round, tie.Place) < 0 || tie.Round >= mostRounds || tie.Place >= mostTies
	}
	isNotDue := func(key string) bool {
		tie, found := s.Tie(key)
		return !found || slices.Contains(tie.Sides[:], Nobody)
	}
	switch {
	case len(s.Teams) < Fewest || len(s.Teams) > Most || slices.ContainsFunc(s.Teams, isFaceless):
		return errors.New("a tournament has 3 to 32 teams, each with 1 to 12 faces of the cast")
	case len(s.Ties) == 0 || len(s.Ties) > mostTies || slices.ContainsFunc(s.Ties, isAstray):
		return errors.New("a tie is not in the draw, or names no team")
	case slices.ContainsFunc(s.Due, isNotDue):
		return errors.New("what is due is no tie between two teams")
	case len(s.Standings) != len(s.Teams) || slices.ContainsFunc(s.Last, isStray) ||
		slices.ContainsFunc(s.Standings, func(line Standing) bool { return isStray(line.Entrant) }):
		return errors.New("the standings are not those of the teams")
	}
	return nil
}
