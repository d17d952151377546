//go:build !js

package room

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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

func (r *room) identify(token string) caller {
	for _, g := range r.Guests {
		if isSecret(token, g.Token) {
			return caller{guest: g}
		}
	}
	return caller{isOwner: isSecret(token, r.Owner)}
}

// admit seats a guest, or lets them watch.
func (r *room) admit(request joining, seat int) (Pass, error) {
	name := strings.TrimSpace(request.Name)
	switch length := utf8.RuneCountInString(name); {
	case length == 0 || length > MaxName || strings.ContainsFunc(name, unicode.IsControl):
		return Pass{}, refuse(http.StatusBadRequest, "a name is one line of 1 to %d letters", MaxName)
	case request.Key != "" && (len(request.Key) < shortestKey || len(request.Key) > longestKey):
		return Pass{}, refuse(http.StatusBadRequest, "a key has %d to %d bytes", shortestKey, longestKey)
	}
	for _, g := range r.Guests {
		if isSecret(request.Key, g.Key) && g.Seat == seat {
			return Pass{Person: g.ID, Token: g.Token}, nil
		}
	}
	if err := r.checkRoomAt(seat); err != nil {
		return Pass{}, err
	}
	r.LastGuest++
	admitted := guest{ID: r.LastGuest, Name: name, Seat: seat, Token: rand.Text(), Key: request.Key}
	r.Guests = append(r.Guests, admitted)
	r.Opened = slices.DeleteFunc(r.Opened, func(opened int) bool { return opened == seat })
	return Pass{Person: admitted.ID, Token: admitted.Token}, r.commit()
}

func (r *room) checkRoomAt(seat int) error {
	switch {
	case seat == Watching && len(r.view.Watchers) >= mostWatchers:
		return refuse(http.StatusConflict, "the list of watchers is full")
	case seat == Watching || r.view.Seats[seat].Open:
		return nil
	case r.view.Seats[seat].Computer != "":
		return refuse(http.StatusConflict, "seat %d is a computer's", seat)
	case len(r.view.Seats[seat].People) >= r.table.sideSize():
		return refuse(http.StatusConflict, "seat %d is full", seat)
	}
	return refuse(http.StatusConflict, "seat %d is closed since the first move", seat)
}

func (r *room) checkSeat(seat int) error {
	if seat < 0 || seat >= len(r.view.Seats) {
		return refuse(http.StatusBadRequest, "seat %d is not from 0 to %d", seat, len(r.view.Seats)-1)
	}
	return nil
}

func (r *room) parseSeat(text string) (int, error) {
	seat, err := strconv.Atoi(text)
	if err != nil {
		return 0, refuse(http.StatusBadRequest, "a seat is a number")
	}
	return seat, r.checkSeat(seat)
}

func (r *room) checkRevision(revision *int) error {
	switch {
	case revision == nil:
		return refuse(http.StatusBadRequest, "the body has no revision")
	case *revision != r.Revision:
		return refuse(http.StatusConflict, "the room is at revision %d, not %d", r.Revision, *revision)
	}
	return nil
}

func (r *room) act(who caller, request acting) error {
	if request.Action == nil {
		return errNoAction
	}
	if err := r.checkRevision(request.Revision); err != nil {
		return err
	}
	hasTurn := r.view.GuestActs(who.ID) || who.isOwner && r.view.OwnerActs()
	switch {
	case !hasTurn:
		return errOutOfTurn
	case !slices.Contains(r.view.Actions, *request.Action):
		return refuse(http.StatusUnprocessableEntity, "%.40q is not among the actions: %s", *request.Action, strings.Join(r.view.Actions, " "))
	}
	if err := r.table.act(*request.Action); err != nil {
		return err
	}
	r.credit(len(r.view.Moves)+1, who.Name)
	r.Revision++
	r.Lobby = false
	return r.commit()
}

// extend plays a move of the whole table's, such as a referee's.
func (r *room) extend(request acting) error {
	if request.Action == nil {
		return errNoAction
	}
	if err := r.checkRevision(request.Revision); err != nil {
		return err
	}
	if err := r.table.extend(*request.Action); err != nil {
		return err
	}
	r.Revision++
	return r.commit()
}

func (r *room) undo(request acting) error {
	if err := r.checkRevision(request.Revision); err != nil {
		return err
	}
	if err := r.table.undo(); err != nil {
		return err
	}
	r.keepCredits(len(r.look().Moves))
	return r.announce(Notice{Kind: Undone})
}

func (r *room) rematch(request acting) error {
	if err := r.checkRevision(request.Revision); err != nil {
		return err
	}
	if err := r.table.rematch(); err != nil {
		return err
	}
	r.Round++
	r.keepCredits(0)
	return r.announce(Notice{Kind: Rematched})
}

// announce commits a change that the owner made to the game.
func (r *room) announce(notice Notice) error {
	r.Revision++
	r.notify(notice)
	return r.commit()
}

func (r *room) start() error {
	r.Lobby = false
	return r.commit()
}

// handToComputer lets the side's people stay and watch.
func (r *room) handToComputer(seat int) error {
	if r.view.Seats[seat].Computer != "" {
		return nil
	}
	if err := r.setComputer(seat, true); err != nil {
		return err
	}
	for i, g := range r.Guests {
		if g.Seat == seat {
			r.Guests[i].Seat = Watching
		}
	}
	return r.announce(Notice{Kind: HandedOn, Seat: &seat})
}

// open lets one more person join a seat, and takes it back from a computer.
func (r *room) open(seat int) error {
	notice := Notice{Kind: Opened, Seat: &seat}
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
func (r *room) setComputer(seat int, computer bool) error {
	if r.view.Turn == nil {
		return refuse(http.StatusConflict, "the game is over: start a rematch first")
	}
	return r.table.setComputer(seat, computer)
}

// remove succeeds for a guest who has gone already.
func (r *room) remove(who caller, person int) error {
	if !who.isOwner && who.ID != person {
		return errNotOwner
	}
	i := slices.IndexFunc(r.Guests, func(g guest) bool { return g.ID == person })
	if i < 0 {
		return nil
	}
	notice := Notice{Kind: Left, Person: person, Name: r.Guests[i].Name}
	if who.isOwner {
		notice.Kind = Removed
	}
	r.Guests = slices.Delete(r.Guests, i, i+1)
	r.notify(notice)
	return r.commit()
}
