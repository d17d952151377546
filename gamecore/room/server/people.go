package server

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/http"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"madang/gamecore/people"
	"madang/gamecore/room"
)

// These let people in and out.

const (
	mostPeople              = 400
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

// find returns the first guest who fits, or nil. The pointer holds until the list changes.
func (r *session) find(fits func(guest) bool) *guest {
	if i := slices.IndexFunc(r.Guests, fits); i >= 0 {
		return &r.Guests[i]
	}
	return nil
}

// named returns whoever a request's path names.
func (r *session) named(c call) (*guest, error) {
	id, err := c.number("person")
	found := r.find(func(g guest) bool { return g.ID == id })
	if err == nil && found == nil {
		return nil, errNoPerson
	}
	return found, err
}

// personIn is named, for a caller who must be that person or the owner.
func (r *session) personIn(c call) (*guest, error) {
	if id, err := c.number("person"); err == nil && !c.isOwner && c.ID != id {
		return nil, errNotOwner
	}
	return r.named(c)
}

// enrol returns someone's entry, which is a new one that watches if they have none.
func (r *session) enrol(person people.Person) *guest {
	if known := r.find(func(g guest) bool { return g.member().Is(person) }); known != nil {
		return known
	}
	if known := r.called(person.Name); known != nil {
		return known
	}
	r.LastGuest++
	entry := guest{ID: r.LastGuest, Name: person.Name, Who: person.ID, Face: person.Face, Seat: room.Watching}
	r.Guests = append(r.Guests, entry)
	return &r.Guests[len(r.Guests)-1]
}

func (r *session) enrolAll(some []people.Person) {
	for _, person := range some {
		if person.ID != "" && len(r.Guests) < mostPeople {
			r.enrol(person)
		}
	}
}

func (r *session) called(name string) *guest {
	return r.find(func(g guest) bool { return people.SameName(g.Name, name) })
}

// add lists someone who has no phone, or gives one who is listed a new spelling or face.
func (r *session) add(c call) error {
	person, err := decode[people.Person](c.body)
	namesake := r.called(person.Name)
	switch {
	case err != nil:
		return err
	case person.ID == "":
		return errBadName
	case len(r.Guests) >= mostPeople:
		return errCrowded
	case namesake != nil && !namesake.member().Is(person):
		return nameTaken(*namesake)
	}
	entry := r.enrol(person)
	entry.Name, entry.Who, entry.Face = person.Name, person.ID, person.Face
	return r.commit()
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

func checkKey(key string) error {
	if len(key) < shortestKey || len(key) > longestKey {
		return refuse(http.StatusBadRequest, "a key has %d to %d bytes", shortestKey, longestKey)
	}
	return nil
}

// admit lets a phone in. One that gives the name of someone who has none becomes theirs, and keeps their seat.
func (r *session) admit(asked room.Joining, seat int) (room.Pass, error) {
	name := strings.TrimSpace(asked.Name)
	if name == "" || utf8.RuneCountInString(name) > room.MaxName || strings.ContainsFunc(name, unicode.IsControl) {
		return room.Pass{}, errBadName
	}
	if err := checkKey(asked.Key); err != nil && asked.Key != "" {
		return room.Pass{}, err
	}
	if same := r.find(func(g guest) bool { return isSecret(asked.Key, g.Key) }); same != nil {
		return r.readmit(same, seat)
	}
	barred := slices.ContainsFunc(r.Removed, func(g guest) bool {
		return people.SameName(g.Name, name) || isSecret(asked.Key, g.Key)
	})
	if err := r.checkAdmission(r.called(name), seat, barred); err != nil {
		return room.Pass{}, err
	}
	g := r.called(name)
	if g == nil {
		g = r.enrol(r.newcomer(name))
	}
	g.Token, g.Key, g.Barred = rand.Text(), asked.Key, barred
	g.Face = g.member().With("", asked.Face).Face
	pass := g.pass()
	if seat != room.Watching {
		r.sit(g, seat)
	}
	return pass, r.commit()
}

// readmit gives a key its pass again. Someone who was watching takes the seat that they ask for, if they may.
func (r *session) readmit(g *guest, seat int) (room.Pass, error) {
	pass := g.pass()
	if g.Seat != room.Watching || seat == room.Watching || g.Barred || r.checkOpen(seat) != nil {
		return pass, nil
	}
	r.sit(g, seat)
	return pass, r.commit()
}

// newcomer has an ID that nobody has, though someone may have had their name before.
func (r *session) newcomer(name string) people.Person {
	person := people.Named(name)
	for r.find(func(g guest) bool { return g.member().Is(person) }) != nil {
		person.ID = people.Named(string(person.ID)).ID
	}
	return person
}

func (r *session) checkAdmission(namesake *guest, seat int, barred bool) error {
	switch {
	case namesake == nil && len(r.Guests) >= mostPeople:
		return errCrowded
	case namesake != nil && (namesake.hasPhone() || namesake.Seat != room.Watching && (barred || !r.isSeating())):
		return nameTaken(*namesake)
	case seat == room.Watching || namesake != nil && namesake.Seat == seat:
		return nil
	case barred:
		return errBarred
	}
	return r.checkOpen(seat)
}

// remove succeeds for someone who has gone already. A side that the owner empties is theirs until they open it.
func (r *session) remove(c call) error {
	found, err := r.personIn(c)
	if errors.Is(err, errNoPerson) {
		return nil
	}
	if err != nil {
		return err
	}
	gone := *found
	r.Guests = slices.DeleteFunc(r.Guests, func(g guest) bool { return g.ID == gone.ID })
	notice := room.Notice{Kind: room.Left, Person: gone.ID, Name: gone.Name}
	if c.isOwner && gone.hasPhone() {
		notice.Kind = room.Removed
		r.Removed = append(r.Removed[max(0, len(r.Removed)-mostPeople):], guest{Name: gone.Name, Key: gone.Key})
		if !r.Lobby {
			r.host(gone.Seat)
		}
	}
	r.notify(notice)
	return r.commit()
}

// claim asks the owner for someone's place. The first to ask stands until the owner has answered.
func (r *session) claim(c call) error {
	g, err := r.named(c)
	asked, bodyErr := decode[room.Claiming](c.body)
	if err := cmp.Or(err, bodyErr, checkKey(asked.Key)); err != nil {
		return err
	}
	if g.Claim != "" && !isSecret(asked.Key, g.Claim) {
		return refuse(http.StatusConflict, "another browser has asked for that place")
	}
	if !isSecret(asked.Key, g.Key) {
		g.Claim = asked.Key
	}
	return r.commit()
}

// handOver voids the old browser's token. The new one gets its own by joining again with its key.
func (r *session) handOver(c call) error {
	g, err := r.personIn(c)
	if err != nil || g.Claim == "" {
		return err
	}
	g.Token, g.Key, g.Claim, g.StandIn = rand.Text(), g.Claim, "", false
	g.Handovers++
	r.notify(room.Notice{Kind: room.HandedOver, Person: g.ID, Name: g.Name})
	return r.commit()
}

func (r *session) refuseClaim(c call) error {
	g, err := r.personIn(c)
	if err != nil {
		return err
	}
	g.Claim = ""
	return r.commit()
}
