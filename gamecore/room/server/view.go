package server

import (
	"slices"

	"madang/gamecore/people"
	"madang/gamecore/room"
)

func (r *session) render() {
	r.view = r.look()
	const before, after = "data: ", "\n\n"
	r.event = slices.Concat([]byte(before), room.Encode(r.view), []byte(after))
	r.told = r.event[len(before) : len(r.event)-len(after)]
}

func (r *session) tell() {
	r.render()
	for _, reader := range r.streams {
		reader.offer(r.event)
	}
}

func (r *session) look() room.View {
	v := room.View{
		Code: r.code, Revision: r.Revision, Round: r.Round, Lobby: r.Lobby, Closed: r.closed,
		Watchers: []room.Person{}, Notices: append([]room.Notice{}, r.Notices...), Cheers: r.cheers,
		Settings: r.Settings, Tournament: r.Tournament, HostQuit: r.hostQuit,
	}
	r.match.show(&v)
	for i, played := range v.Recent {
		v.Recent[i].By = r.By[played.Number]
	}
	for seat, side := range r.match.sides() {
		v.Seats = append(v.Seats, r.lookAtSeat(seat, side, len(v.Moves) > 0))
	}
	for _, g := range r.Guests {
		switch person := r.lookAtPerson(g, v.Winner); {
		case !g.hasPhone():
			v.Others = append(v.Others, person)
		case person.Seat == nil:
			v.Watchers = append(v.Watchers, person)
		default:
			v.Seats[g.Seat].People = append(v.Seats[g.Seat].People, person)
		}
	}
	if _, player, playing := r.match.inTurn(); playing {
		v.Thrower, v.Covered = player.Name, r.standsIn()
	}
	if !r.timer.ends.IsZero() {
		v.TurnLeft = max(1, r.timer.ends.Sub(r.clock().Now()).Milliseconds())
	}
	return v
}

func (r *session) lookAtSeat(seat int, side people.Side, begun bool) room.Seat {
	told := room.Seat{Name: side.Name, Computer: string(side.Computer), People: []room.Person{}}
	if !side.IsPerson() {
		told.Face = r.match.faceOf(side.Computer)
		return told
	}
	for _, member := range side.Members {
		told.Team = append(told.Team, member.Name)
		told.Faces = append(told.Faces, member.Face)
	}
	seated, hasPhone := len(r.seated(seat)), r.hasPhoneAt(seat)
	if seated > 0 && r.find(func(g guest) bool { return g.Seat == seat && !g.StandIn }) == nil {
		sides, _ := r.match.withComputer(seat) // for its level alone
		told.Computer, told.StandIn = string(sides[seat].Computer), true
	}
	told.Aided = slices.Contains(r.Aided, seat)
	told.Hosted = slices.Contains(r.Hosted, seat)
	welcomes := !told.Hosted && (!begun && !r.Started || r.Lobby || !hasPhone) || slices.Contains(r.Opened, seat)
	told.Open = welcomes && seated < r.match.sideSize()
	told.Late = !hasPhone && len(r.Starters[seat]) > 0
	return told
}

func (r *session) lookAtPerson(g guest, winner *int) room.Person {
	member := g.member()
	person := room.Person{
		ID: g.ID, Name: g.Name, Who: member.ID, Face: member.Face, Present: r.isPresent(g.ID), Wins: g.Wins,
		StandIn: g.StandIn, Barred: g.Barred, Claimed: g.Claim != "", Handovers: g.Handovers,
	}
	if r.hasWon(g, winner) {
		person.Wins++
	}
	if g.Seat != room.Watching {
		starters, hasMoved := r.Starters[g.Seat]
		person.Seat = &g.Seat
		person.Late = g.hasPhone() && hasMoved && !slices.Contains(starters, g.ID)
	}
	return person
}

// hasWon goes by the record, in which the winners stay though others take their seats.
func (r *session) hasWon(g guest, winner *int) bool {
	return winner != nil && r.match.sides()[*winner].Has(g.member())
}

// refresh brings what is told up to date with the clocks, for someone who has just asked.
func (r *session) refresh(call) error {
	if !r.timer.ends.IsZero() || r.view.TimeLeft > 0 {
		r.render()
	}
	return nil
}
