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
	errNoAction  = refuse(http.StatusBadRequest, "the body has no action")
	errNoToken   = refuse(http.StatusUnauthorized, "the request has no token of this room")
	errNotOwner  = refuse(http.StatusForbidden, "only the room's owner may do that")
	errOutOfTurn = refuse(http.StatusForbidden, "it is not your turn")
	errUnsaved   = refuse(http.StatusServiceUnavailable, "the room could not be written to disk")
	errStopping  = refuse(http.StatusServiceUnavailable, "the server is stopping")
	errGuessing  = refuse(http.StatusTooManyRequests, "too many wrong codes from this address: wait a minute")
)

func refusing(status int, err error) error {
	if err == nil {
		return nil
	}
	return &room.Refusal{Status: status, Cause: err.Error()}
}
