package cup

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"madang/gamecore/people"
)

// An entrant's Computer is the face of its opponent, such as "magpie", which means the same in every game.

// Strength returns a computer's place among the opponents, the weakest first.
func Strength(computer people.Side) int {
	return max(0, slices.Index(people.Opponents(), people.Face(computer.Computer)))
}

// FacesOf returns an entrant's faces, of which there is at least one.
func FacesOf(side people.Side) (faces []people.Face) {
	for _, member := range side.Named() {
		faces = append(faces, member.Face)
	}
	switch {
	case !side.IsPerson():
		return []people.Face{people.Opponents()[Strength(side)]}
	case faces == nil:
		return []people.Face{cmp.Or(people.Named(side.Name).Face, people.Chick)}
	}
	return faces
}

// Dealt shares some people out among the entrants that are no computer's.
func Dealt(entrants []people.Side, some []people.Person, random *rand.Rand) []people.Side {
	var teams, computers []people.Side
	for _, side := range entrants {
		if side.IsPerson() {
			teams = append(teams, side)
		} else {
			computers = append(computers, side)
		}
	}
	return append(people.Deal(teams, some, people.MaxMembers, random), computers...)
}

// Replaced returns entrants with one changed. Its members leave any other team.
func Replaced(entrants []people.Side, entrant int, side people.Side) []people.Side {
	entrants = people.Clone(entrants)
	for i, other := range entrants {
		entrants[i].Name = other.Title()
		entrants[i].Members = slices.DeleteFunc(other.Members, side.Has)
	}
	entrants[entrant] = side
	return entrants
}

// WithEntrant gives an entrant another name or other members.
func (c Cup) WithEntrant(entrant int, side people.Side) (Cup, error) {
	after := c
	after.Entrants = Replaced(c.Entrants, entrant, side)
	if err := after.Check(); err != nil {
		return c, err
	}
	return after.changed(), nil
}

// WithRecruits has those who play the game that was called, and are in no team, join the one that they play for.
func (c Cup) WithRecruits(seated []people.Side) Cup {
	c.Entrants = people.Clone(c.Entrants)
	for seat, side := range seated[:min(len(seated), 2)] {
		team := &c.Entrants[c.Called.Seats[seat]]
		for _, person := range side.Named() {
			isFree := people.SeatOf(c.Entrants, person) == people.NoSeat && !people.SameName(person.Name, team.Name)
			if isFree && team.IsPerson() && len(team.Members) < people.MaxMembers {
				team.Name = team.Title()
				team.Members = append(team.Members, person)
			}
		}
	}
	return c
}

// WithLots settles a fixture between two computers unplayed: the stronger wins, and of equals the luckier.
func (c Cup) WithLots(key string, random *rand.Rand) (Cup, error) {
	f, found := c.Fixture(key)
	if !found || !f.IsDue() {
		return c, ErrNotDue
	}
	side := random.IntN(2)
	if Strength(c.Entrants[f.Sides[1-side]]) > Strength(c.Entrants[f.Sides[side]]) {
		side = 1 - side
	}
	return c.WithWinner(key, f.Sides[side])
}

// GamesOf counts the games that an entrant has finished.
func (c Cup) GamesOf(entrant int) (games int) {
	for _, result := range c.Results {
		if slices.Contains(result.Sides[:], entrant) {
			games += len(result.Games)
		}
	}
	return games
}
