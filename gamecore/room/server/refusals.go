package server

import (
	"fmt"
	"net/http"

	"madang/gamecore/room"
)

func refuse(status int, format string, details ...any) error {
	return &room.Refusal{Status: status, Cause: fmt.Sprintf(format, details...)}
}

var (
	errNoRoom = refuse(http.StatusNotFound,
		"there is no such room: it was closed, it has expired, or the code is wrong")
	errNoRoute   = refuse(http.StatusNotFound, "there is no such route")
	errNoPerson  = refuse(http.StatusNotFound, "there is no such person in the room")
	errBadName   = refuse(http.StatusBadRequest, "a name is one line of 1 to %d letters", room.MaxName)
	errCrowded   = refuse(http.StatusConflict, "a room holds at most %d people", mostPeople)
	errBarred    = refuse(http.StatusConflict, "you were removed, so only the host can seat you")
	errOver      = refuse(http.StatusConflict, "the game is over: start a rematch first")
	errNoAction  = refuse(http.StatusBadRequest, "the body has no action")
	errNoToken   = refuse(http.StatusUnauthorized, "the request has no token of this room")
	errNotOwner  = refuse(http.StatusForbidden, "only the room's owner may do that")
	errOutOfTurn = refuse(http.StatusForbidden, "it is not your turn")
	errUnsaved   = refuse(http.StatusServiceUnavailable, "the room could not be written to disk")
	errStopping  = refuse(http.StatusServiceUnavailable, "the server is stopping")
	errGuessing  = refuse(http.StatusTooManyRequests, "too many wrong codes from this address: wait a minute")
)

func nameTaken(by guest) error {
	return &room.Refusal{Status: http.StatusConflict, Cause: "someone in the room has that name", Person: by.ID}
}

func refusing(status int, err error) error {
	if err == nil {
		return nil
	}
	return &room.Refusal{Status: status, Cause: err.Error()}
}
