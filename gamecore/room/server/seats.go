package server

import (
	"cmp"
	"net/http"
	"slices"

	"madang/gamecore/people"
	"madang/gamecore/room"
)

// Each guest's Seat says who is on a side. The record follows that until its game is over.

func (r *session) checkSeat(seat int) error {
	if seat < 0 || seat >= len(r.view.Seats) {
		return refuse(http.StatusBadRequest, "seat %d is not from 0 to %d", seat, len(r.view.Seats)-1)
	}
	return nil
}

// seatIn reads the seat in a request's path.
func (r *session) seatIn(c call) (int, error) {
	seat, err := c.number("seat")
	if err != nil {
		return 0, err
	}
	return seat, r.checkSeat(seat)
}

// isSeating tells whether the sides are still being made.
func (r *session) isSeating() bool { return r.Lobby || len(r.view.Moves) == 0 }

func (r *session) seated(seat int) (members []people.Person) {
	for _, g := range r.Guests {
		if g.Seat == seat {
			members = append(members, g.member())
		}
	}
	return members
}

func (r *session) hasPhoneAt(seat int) bool {
	return r.find(func(g guest) bool { return g.Seat == seat && g.hasPhone() }) != nil
}

func (r *session) checkSpace(seat int) error {
	switch {
	case !r.match.sides()[seat].IsPerson():
		return refuse(http.StatusConflict, "seat %d is a computer's", seat)
	case len(r.seated(seat)) >= r.match.sideSize():
		return refuse(http.StatusConflict, "seat %d is full", seat)
	}
	return nil
}

// checkOpen says why a guest cannot sit down by themself.
func (r *session) checkOpen(seat int) error {
	switch err := r.checkSpace(seat); {
	case err != nil || r.view.Seats[seat].Open:
		return err
	case r.view.Seats[seat].Hosted:
		return refuse(http.StatusConflict, "seat %d is the host's", seat)
	}
	return refuse(http.StatusConflict, "seat %d is closed since the game began", seat)
}

// sit moves someone to the end of a side, or to the watchers.
func (r *session) sit(g *guest, seat int) {
	if g.Seat == seat {
		return
	}
	moved := *g
	moved.Seat, moved.StandIn = seat, false
	r.Guests = append(slices.DeleteFunc(r.Guests, func(other guest) bool { return other.ID == moved.ID }), moved)
	isThatSeat := func(other int) bool { return other == seat }
	r.Opened = slices.DeleteFunc(r.Opened, isThatSeat)
	if moved.hasPhone() {
		r.Hosted = slices.DeleteFunc(r.Hosted, isThatSeat)
	}
}

// move is the owner's, for anyone at any time, and in the lobby a guest's for themself.
func (r *session) move(c call) error {
	g, err := r.personIn(c)
	asked, bodyErr := decode[room.Seating](c.body)
	if err := cmp.Or(err, bodyErr); err != nil {
		return err
	}
	if !c.isOwner && !r.Lobby {
		return errNotOwner
	}
	seat := room.Watching
	if asked.Seat != nil {
		seat = *asked.Seat
		if err := r.checkMove(c, *g, seat); err != nil {
			return err
		}
	}
	if c.isOwner {
		r.pardon(g)
	}
	r.sit(g, seat)
	return r.commit()
}

func (r *session) checkMove(c call, g guest, seat int) error {
	switch err := r.checkSeat(seat); {
	case err != nil || seat == g.Seat:
		return err
	case c.isOwner:
		return r.checkSpace(seat)
	case g.Barred:
		return errBarred
	}
	return r.checkOpen(seat)
}

func (r *session) pardon(g *guest) {
	g.Barred = false
	r.Removed = slices.DeleteFunc(r.Removed, func(removed guest) bool {
		return people.SameName(removed.Name, g.Name) || isSecret(g.Key, removed.Key)
	})
}

// host makes a side that no phone is on the owner's.
func (r *session) host(seat int) {
	if seat != room.Watching && !r.hasPhoneAt(seat) && !slices.Contains(r.Hosted, seat) {
		r.Hosted = append(r.Hosted, seat)
	}
}

func (r *session) hostAll() {
	r.Hosted = nil
	for seat := range r.match.sides() {
		r.host(seat)
	}
}

// openSeat lets one more person join a seat, and takes it back from a computer.
func (r *session) openSeat(c call) error {
	seat, err := r.seatIn(c)
	if err != nil {
		return err
	}
	notice := room.Notice{Kind: room.Opened, Seat: &seat}
	switch {
	case r.view.Seats[seat].StandIn:
		r.standInFor(seat, false)
	case r.view.Seats[seat].Computer != "":
		sides := r.match.sides()
		sides[seat].Computer = ""
		if err := r.reseat(sides); err != nil {
			return err
		}
		r.Revision++
	case slices.Contains(r.Opened, seat):
		return nil
	default:
		r.Opened = append(r.Opened, seat)
	}
	r.Hosted = slices.DeleteFunc(r.Hosted, func(hosted int) bool { return hosted == seat })
	r.notify(notice)
	return r.commit()
}

// reseat leaves a finished game as it was played.
func (r *session) reseat(sides []people.Side) error {
	if r.view.Turn == nil {
		return errOver
	}
	return r.match.reseat(sides)
}

// teams returns the game's sides with whoever is seated now.
func (r *session) teams() []people.Side {
	sides := r.match.sides()
	for seat, side := range sides {
		if side.IsPerson() {
			sides[seat].Members = r.seated(seat)
		}
	}
	return sides
}

// seatMembers seats those whom a game's options name, where there is space and they have no seat yet.
func (r *session) seatMembers() {
	for seat, side := range r.match.sides() {
		for _, member := range side.Members {
			if !side.IsPerson() || member.ID == "" || len(r.Guests) >= mostPeople {
				continue
			}
			if g := r.enrol(member); g.Seat == room.Watching && r.checkSpace(seat) == nil {
				r.sit(g, seat)
			}
		}
	}
	r.Rostered = true
}

// noteStarters remembers who was on each side at its first move, since the game is theirs to count.
func (r *session) noteStarters() {
	starters := map[int][]int{}
	for seat, byComputer := range r.match.moved() {
		ids, known := r.Starters[seat]
		for _, g := range r.Guests {
			if !known && g.Seat == seat && g.hasPhone() {
				ids = append(ids, g.ID)
			}
		}
		if !known && byComputer {
			ids = []int{0}
		}
		starters[seat] = ids
	}
	r.Starters = starters
}
