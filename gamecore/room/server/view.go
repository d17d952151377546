package server

import (
	"slices"

	"madang/gamecore/room"
)

func (r *session) tell() {
	r.view = r.look()
	const before, after = "data: ", "\n\n"
	r.event = slices.Concat([]byte(before), room.Encode(r.view), []byte(after))
	r.told = r.event[len(before) : len(r.event)-len(after)]
	for _, reader := range r.streams {
		reader.offer(r.event)
	}
}

func (r *session) look() room.View {
	v := room.View{
		Code: r.code, Revision: r.Revision, Round: r.Round, Lobby: r.Lobby, Closed: r.closed,
		Watchers: []room.Person{}, Notices: append([]room.Notice{}, r.Notices...),
	}
	r.match.show(&v)
	for i, played := range v.Recent {
		v.Recent[i].By = r.By[played.Number]
	}
	for _, g := range r.Guests {
		person := room.Person{ID: g.ID, Name: g.Name, Present: r.isPresent(g.ID)}
		if g.Seat >= 0 && g.Seat < len(v.Seats) {
			starters, hasMoved := r.Starters[g.Seat]
			person.Late = hasMoved && !slices.Contains(starters, g.ID)
			v.Seats[g.Seat].People = append(v.Seats[g.Seat].People, person)
		} else {
			v.Watchers = append(v.Watchers, person)
		}
	}
	size := r.match.sideSize()
	for i := range v.Seats {
		seat := &v.Seats[i]
		welcomes := len(v.Moves) == 0 || r.Lobby || len(seat.People) == 0 || slices.Contains(r.Opened, i)
		seat.Open = welcomes && seat.Computer == "" && len(seat.People) < size
		seat.Late = len(seat.People) == 0 && len(r.Starters[i]) > 0
		seat.Team = teamOf(*seat, size)
	}
	if v.Turn != nil {
		v.Thrower = r.match.thrower(v.Seats)
	}
	return v
}

// teamOf adds a seat's guests to the members that the set-up named, the last of whom make room.
func teamOf(seat room.Seat, size int) []string {
	var guests []string
	for _, person := range seat.People {
		guests = append(guests, person.Name)
	}
	team := slices.Clone(seat.Team)
	for _, name := range guests {
		if !slices.Contains(team, name) {
			team = append(team, name)
		}
	}
	for i := len(team) - 1; i >= 0 && len(team) > size; i-- {
		if !slices.Contains(guests, team[i]) {
			team = slices.Delete(team, i, i+1)
		}
	}
	return team[:min(len(team), size)]
}
