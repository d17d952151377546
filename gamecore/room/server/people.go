package server

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"madang/gamecore/room"
)

const (
	mostWatchers            = 30
	shortestKey, longestKey = 16, 64
)

// caller is whom a token belongs to: the owner, a guest, or nobody.
type caller struct {
	isOwner bool
	guest
}

func (c caller) isKnown() bool { return c.isOwner || c.ID != 0 }

func (r *session) identify(token string) caller {
	for _, g := range r.Guests {
		if isSecret(token, g.Token) {
			return caller{guest: g}
		}
	}
	return caller{isOwner: isSecret(token, r.Owner)}
}

func (r *session) takeSeat(c call) (room.Pass, error) {
	asked, err := decode[room.Joining](c.body)
	if err != nil {
		return room.Pass{}, err
	}
	if asked.Seat == nil {
		return room.Pass{}, refuse(http.StatusBadRequest, "the body has no seat")
	}
	if err := r.checkSeat(*asked.Seat); err != nil {
		return room.Pass{}, err
	}
	return r.admit(asked, *asked.Seat)
}

func (r *session) watch(c call) (room.Pass, error) {
	asked, err := decode[room.Joining](c.body)
	if err != nil {
		return room.Pass{}, err
	}
	return r.admit(asked, room.Watching)
}

// seatIn reads the seat in a request's path.
func (r *session) seatIn(c call) (int, error) {
	seat, err := c.number("seat")
	if err != nil {
		return 0, err
	}
	return seat, r.checkSeat(seat)
}

// admit seats a guest, or lets them watch.
func (r *session) admit(request room.Joining, seat int) (room.Pass, error) {
	name := strings.TrimSpace(request.Name)
	switch length := utf8.RuneCountInString(name); {
	case length == 0 || length > room.MaxName || strings.ContainsFunc(name, unicode.IsControl):
		return room.Pass{}, refuse(http.StatusBadRequest, "a name is one line of 1 to %d letters", room.MaxName)
	case request.Key != "" && (len(request.Key) < shortestKey || len(request.Key) > longestKey):
		return room.Pass{}, refuse(http.StatusBadRequest, "a key has %d to %d bytes", shortestKey, longestKey)
	}
	for _, g := range r.Guests {
		if isSecret(request.Key, g.Key) && g.Seat == seat {
			return room.Pass{Person: g.ID, Token: g.Token}, nil
		}
	}
	if err := r.checkSpaceAt(seat); err != nil {
		return room.Pass{}, err
	}
	r.LastGuest++
	admitted := guest{ID: r.LastGuest, Name: name, Seat: seat, Token: rand.Text(), Key: request.Key}
	r.Guests = append(r.Guests, admitted)
	r.Opened = slices.DeleteFunc(r.Opened, func(opened int) bool { return opened == seat })
	return room.Pass{Person: admitted.ID, Token: admitted.Token}, r.commit()
}

func (r *session) checkSpaceAt(seat int) error {
	switch {
	case seat == room.Watching && len(r.view.Watchers) >= mostWatchers:
		return refuse(http.StatusConflict, "the list of watchers is full")
	case seat == room.Watching || r.view.Seats[seat].Open:
		return nil
	case r.view.Seats[seat].Computer != "":
		return refuse(http.StatusConflict, "seat %d is a computer's", seat)
	case len(r.view.Seats[seat].People) >= r.match.sideSize():
		return refuse(http.StatusConflict, "seat %d is full", seat)
	}
	return refuse(http.StatusConflict, "seat %d is closed since the first move", seat)
}

func (r *session) checkSeat(seat int) error {
	if seat < 0 || seat >= len(r.view.Seats) {
		return refuse(http.StatusBadRequest, "seat %d is not from 0 to %d", seat, len(r.view.Seats)-1)
	}
	return nil
}

// handToComputer lets the side's people stay and watch.
func (r *session) handToComputer(c call) error {
	seat, err := r.seatIn(c)
	if err != nil || r.view.Seats[seat].Computer != "" {
		return err
	}
	if err := r.setComputer(seat, true); err != nil {
		return err
	}
	for i, g := range r.Guests {
		if g.Seat == seat {
			r.Guests[i].Seat = room.Watching
		}
	}
	return r.announce(room.Notice{Kind: room.HandedOn, Seat: &seat})
}

// openSeat lets one more person join a seat, and takes it back from a computer.
func (r *session) openSeat(c call) error {
	seat, err := r.seatIn(c)
	if err != nil {
		return err
	}
	notice := room.Notice{Kind: room.Opened, Seat: &seat}
	if r.view.Seats[seat].Computer != "" {
		if err := r.setComputer(seat, false); err != nil {
			return err
		}
		return r.announce(notice)
	}
	if slices.Contains(r.Opened, seat) {
		return nil
	}
	r.Opened = append(r.Opened, seat)
	r.notify(notice)
	return r.commit()
}

// setComputer leaves a finished game as it was played.
func (r *session) setComputer(seat int, computer bool) error {
	if r.view.Turn == nil {
		return refuse(http.StatusConflict, "the game is over: start a rematch first")
	}
	return r.match.setComputer(seat, computer)
}

// remove succeeds for a guest who has gone already.
func (r *session) remove(c call) error {
	person, err := c.number("person")
	if err != nil {
		return err
	}
	if !c.isOwner && c.ID != person {
		return errNotOwner
	}
	i := slices.IndexFunc(r.Guests, func(g guest) bool { return g.ID == person })
	if i < 0 {
		return nil
	}
	notice := room.Notice{Kind: room.Left, Person: person, Name: r.Guests[i].Name}
	if c.isOwner {
		notice.Kind = room.Removed
	}
	r.Guests = slices.Delete(r.Guests, i, i+1)
	r.notify(notice)
	return r.commit()
}

// noteStarters remembers who was on each side at its first move, since the game is theirs to count.
func (r *session) noteStarters() {
	starters := map[int][]int{}
	for seat, byComputer := range r.match.moved() {
		people, known := r.Starters[seat]
		for _, g := range r.Guests {
			if !known && g.Seat == seat {
				people = append(people, g.ID)
			}
		}
		if !known && byComputer {
			people = []int{0}
		}
		starters[seat] = people
	}
	r.Starters = starters
}
