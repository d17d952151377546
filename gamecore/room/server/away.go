package server

import (
	"net/http"
	"slices"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/schedule"
)

// These keep a game going while someone is away.

const longestTurn = time.Hour

// standsIn tells the match whether the computer plays for the person in turn.
func (r *session) standsIn() bool {
	seat, player, _ := r.match.inTurn()
	return r.timer.covers(seat) || r.find(func(g guest) bool { return g.StandIn && g.member().Is(player) }) != nil
}

// noteAided follows a computer's move, while the view is still of the position before it.
func (r *session) noteAided() {
	if seat := r.view.Turn; seat != nil && !slices.Contains(r.Aided, *seat) {
		r.Aided = append(r.Aided, *seat)
	}
}

func (r *session) standInFor(seat int, standIn bool) {
	for i, g := range r.Guests {
		if g.Seat == seat {
			r.Guests[i].StandIn = standIn
		}
	}
}

// handToComputer has the computer stand in for a side's people, or else gives it the side.
func (r *session) handToComputer(c call) error {
	seat, err := r.seatIn(c)
	if err != nil || r.view.Seats[seat].Computer != "" {
		return err
	}
	sides, err := r.match.withComputer(seat)
	switch {
	case r.view.Turn == nil:
		return errOver
	case err != nil:
		return err
	case len(r.seated(seat)) > 0:
		r.standInFor(seat, true)
	default:
		if err := r.reseat(sides); err != nil {
			return err
		}
	}
	return r.announce(room.Notice{Kind: room.HandedOn, Seat: &seat})
}

func (r *session) standIn(c call) error  { return r.setStandIn(c, true, room.StoodIn) }
func (r *session) comeBack(c call) error { return r.setStandIn(c, false, room.CameBack) }

func (r *session) setStandIn(c call, standIn bool, kind room.NoticeKind) error {
	g, err := r.personIn(c)
	if err != nil || g.StandIn == standIn {
		return err
	}
	g.StandIn = standIn
	r.notify(room.Notice{Kind: kind, Person: g.ID, Name: g.Name})
	return r.commit()
}

func (r *session) changeSettings(c call) error {
	settings := r.Settings // what the body leaves out stays
	if err := decodeInto(c.body, &settings); err != nil {
		return err
	}
	if settings.TurnSeconds < 0 || settings.TurnSeconds > int(longestTurn.Seconds()) {
		return refuse(http.StatusBadRequest, "a turn has 0 to %.0f seconds", longestTurn.Seconds())
	}
	r.Settings = settings
	return r.commit()
}

// turnTimer counts down each action of a person's, and then has the computer finish their turn.
type turnTimer struct {
	stop schedule.Stop
	ends time.Time
	// covered is the seat whose time ran out, until its turn has passed.
	covered *int
}

func (t *turnTimer) covers(seat int) bool { return t.covered != nil && *t.covered == seat }

func (r *session) restartTimer() {
	t := &r.timer
	t.stop.Cancel()
	t.ends = time.Time{}
	seat, player, playing := r.match.inTurn()
	if !playing || !t.covers(seat) || r.TurnSeconds == 0 {
		t.covered = nil
	}
	if r.TurnSeconds == 0 || r.Lobby || !playing || !r.match.sides()[seat].IsPerson() || r.standsIn() {
		return
	}
	length := time.Duration(r.TurnSeconds) * time.Second
	t.ends = r.clock().Now().Add(length)
	t.stop = r.clock().After(length, func() {
		t.covered = &seat
		r.notify(room.Notice{Kind: room.TimedOut, Seat: &seat, Name: player.Name})
		_ = r.commit() // one that cannot be written is timed again
	})
}
