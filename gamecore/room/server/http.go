package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"madang/gamecore/room"
)

// route answers a request, or returns why it does not.
type route func(http.ResponseWriter, *http.Request) error

// access is who may use a route.
type access int

const (
	anyone access = iota
	members
	owner
)

// call is a request to a room, and who made it.
type call struct {
	caller
	request *http.Request
	body    []byte
}

// number reads a part of the request's path.
func (c call) number(name string) (int, error) {
	number, err := strconv.Atoi(c.request.PathValue(name))
	if err != nil {
		return 0, refuse(http.StatusBadRequest, "a %s is a number", name)
	}
	return number, nil
}

func (s *Server) handling(serve route) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		// The web build calls from another origin. No cookie is used, so none can be misused.
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		request.Body = http.MaxBytesReader(w, request.Body, s.config.Limits.Body)
		if err := serve(w, request); err != nil {
			refusal := &room.Refusal{Status: http.StatusInternalServerError, Cause: err.Error()}
			errors.As(err, &refusal)
			s.config.Log.Debug("refused", "route", request.Pattern, "status", refusal.Status)
			answer(w, refusal.Status, room.Encode(refusal))
		}
	}
}

// changing makes a route of a handler, and answers with the room.
func (s *Server) changing(allowed access, handler func(*session, call) error) route {
	return s.answering(http.StatusOK, func(r *session, c call) ([]byte, error) {
		switch {
		case allowed != anyone && !c.isKnown():
			return nil, errNoToken
		case allowed == owner && !c.isOwner:
			return nil, errNotOwner
		}
		err := handler(r, c)
		return r.told, err
	})
}

// admitting makes a route of a handler that lets someone in, and answers with their pass.
func (s *Server) admitting(handler func(*session, call) (room.Pass, error)) route {
	return s.answering(http.StatusCreated, func(r *session, c call) ([]byte, error) {
		pass, err := handler(r, c)
		return room.Encode(pass), err
	})
}

// answering reads and writes outside the room's lock, so that a slow client holds up nobody.
func (s *Server) answering(status int, handler func(*session, call) ([]byte, error)) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		body, err := readBody(request)
		if err != nil {
			return err
		}
		var told []byte
		err = s.inRoom(request, func(r *session, who caller) (err error) {
			told, err = handler(r, call{who, request, body})
			return err
		})
		if err == nil {
			answer(w, status, told)
		}
		return err
	}
}

// inRoom calls visit under the lock of the request's room. An address that has
// guessed too often is not told which codes are right, though its tokens still work.
func (s *Server) inRoom(request *http.Request, visit func(*session, caller) error) error {
	address, most := s.addressOf(request), s.config.Limits.WrongCodes
	r := s.find(request.PathValue("code"))
	if r == nil {
		if allowed := s.wrongCodes.take(address, most); allowed {
			return errNoRoom
		}
		return errGuessing
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	_, token, _ := strings.Cut(request.Header.Get("Authorization"), " ")
	switch who := r.identify(token); {
	case !who.isKnown() && s.wrongCodes.count(address) >= most:
		return errGuessing
	case r.view.Closed:
		return errNoRoom
	case r.closed:
		return errStopping
	default:
		return visit(r, who)
	}
}

func answer(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has gone asks again
}

func readBody(request *http.Request) ([]byte, error) {
	body, err := io.ReadAll(request.Body)
	if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
		return nil, refuse(http.StatusRequestEntityTooLarge, "a body has at most %d bytes", tooLarge.Limit)
	}
	return body, refusing(http.StatusBadRequest, err)
}

func decode[T any](body []byte) (T, error) {
	var value T
	err := decodeInto(body, &value)
	return value, err
}

func decodeInto[T any](body []byte, value *T) error {
	if err := json.Unmarshal(body, value); err != nil {
		return refuse(http.StatusBadRequest, "the body is not what this route takes: %v", err)
	}
	return nil
}
