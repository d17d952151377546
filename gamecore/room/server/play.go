package server

import (
	"net/http"
	"slices"
	"strings"

	"madang/gamecore/room"
)

// acting reads a request that is meant for the game as it stands.
func (r *session) acting(c call) (room.Acting, error) {
	asked, err := decode[room.Acting](c.body)
	switch {
	case err != nil:
		return asked, err
	case asked.Revision == nil:
		return asked, refuse(http.StatusBadRequest, "the body has no revision")
	case *asked.Revision != r.Revision:
		return asked, refuse(http.StatusConflict, "the room is at revision %d, not %d", r.Revision, *asked.Revision)
	}
	return asked, nil
}

// action is acting, for a request that must name an action.
func (r *session) action(c call) (room.Acting, error) {
	asked, err := r.acting(c)
	if asked.Action == nil && room.StatusOf(err) != http.StatusBadRequest {
		return asked, errNoAction
	}
	return asked, err
}

func (r *session) act(c call) error {
	asked, err := r.action(c)
	if err != nil {
		return err
	}
	if err := r.checkAction(c, asked); err != nil {
		return err
	}
	seat, isOwners := *r.view.Turn, r.view.OwnerActs()
	if err := r.match.act(*asked.Action); err != nil {
		return err
	}
	switch {
	case !c.isOwner: // they are plainly back
		r.find(func(g guest) bool { return g.ID == c.ID }).StandIn = false
		r.timer.covered = nil
	case isOwners:
		r.host(seat)
	case !r.wasActedFor(seat):
		r.notify(room.Notice{Kind: room.ActedFor, Seat: &seat, Name: r.view.Thrower})
	}
	r.credit(len(r.view.Moves)+1, c.Name)
	r.Revision++
	r.Lobby = false
	return r.commit()
}

func (r *session) checkAction(c call, asked room.Acting) error {
	isFor := asked.For != nil && r.view.Turn != nil && *asked.For == *r.view.Turn &&
		r.match.sides()[*asked.For].IsPerson()
	switch {
	case asked.For != nil && !c.isOwner:
		return errNotOwner
	case asked.For != nil && !isFor, asked.For == nil && !r.view.GuestActs(c.ID) && (!c.isOwner || !r.view.OwnerActs()):
		return errOutOfTurn
	case !slices.Contains(r.view.Actions, *asked.Action):
		offered := strings.Join(r.view.Actions, " ")
		return refuse(http.StatusUnprocessableEntity, "%.40q is not among the actions: %s", *asked.Action, offered)
	}
	return nil
}

// wasActedFor tells whether the owner made a seat's last move too, of which it has been told.
func (r *session) wasActedFor(seat int) bool {
	if len(r.view.Recent) == 0 || len(r.Notices) == 0 {
		return false
	}
	last := r.view.Recent[len(r.view.Recent)-1]
	return last.Seat == seat && last.By == "" && r.Notices[len(r.Notices)-1].Kind == room.ActedFor
}

func (r *session) hostMove(c call) error {
	asked, err := r.action(c)
	if err != nil {
		return err
	}
	if err := r.match.hostMove(*asked.Action); err != nil {
		return err
	}
	r.Revision++
	return r.commit()
}

func (r *session) undo(c call) error {
	if _, err := r.acting(c); err != nil {
		return err
	}
	if err := r.match.undo(); err != nil {
		return err
	}
	r.timer.covered = nil
	r.keepCredits(len(r.look().Moves))
	return r.announce(room.Notice{Kind: room.Undone})
}

// announce commits a change that the owner made to the game.
func (r *session) announce(notice room.Notice) error {
	r.Revision++
	r.notify(notice)
	return r.commit()
}

// start makes the sides that no phone has joined the owner's.
func (r *session) start(call) error {
	if r.Lobby {
		r.Lobby, r.Started = false, true
		r.hostAll()
	}
	return r.commit()
}
