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
func (r *session) action(c call) (string, error) {
	asked, err := r.acting(c)
	if asked.Action == nil && room.StatusOf(err) != http.StatusBadRequest {
		return "", errNoAction
	}
	if err != nil {
		return "", err
	}
	return *asked.Action, nil
}

func (r *session) act(c call) error {
	action, err := r.action(c)
	hasTurn := r.view.GuestActs(c.ID) || c.isOwner && r.view.OwnerActs()
	switch {
	case err != nil:
		return err
	case !hasTurn:
		return errOutOfTurn
	case !slices.Contains(r.view.Actions, action):
		offered := strings.Join(r.view.Actions, " ")
		return refuse(http.StatusUnprocessableEntity, "%.40q is not among the actions: %s", action, offered)
	}
	if err := r.match.act(action); err != nil {
		return err
	}
	r.credit(len(r.view.Moves)+1, c.Name)
	r.Revision++
	r.Lobby = false
	return r.commit()
}

func (r *session) hostMove(c call) error {
	move, err := r.action(c)
	if err != nil {
		return err
	}
	if err := r.match.hostMove(move); err != nil {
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
	r.keepCredits(len(r.look().Moves))
	return r.announce(room.Notice{Kind: room.Undone})
}

func (r *session) rematch(c call) error {
	if _, err := r.acting(c); err != nil {
		return err
	}
	if err := r.keepRound(); err != nil {
		return err
	}
	if err := r.match.rematch(); err != nil {
		return err
	}
	r.Round++
	r.keepCredits(0)
	return r.announce(room.Notice{Kind: room.Rematched})
}

// announce commits a change that the owner made to the game.
func (r *session) announce(notice room.Notice) error {
	r.Revision++
	r.notify(notice)
	return r.commit()
}

func (r *session) start(call) error {
	r.Lobby = false
	return r.commit()
}
