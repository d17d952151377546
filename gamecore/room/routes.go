//go:build !js

package room

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
)

// route answers a request, or returns why it does not.
type route func(http.ResponseWriter, *http.Request) error

// deed changes a room, under its lock.
type deed func(r *room, who caller, request *http.Request, body []byte) error

func (h *Hall) routes() http.Handler {
	const base = "/api/rooms/{code}"
	routes := map[string]route{
		"GET /health":      serveHealth,
		"GET /r/{code...}": h.servePage,
		"OPTIONS /":        servePreflight,
		"/": func(http.ResponseWriter, *http.Request) error {
			return refuse(http.StatusNotFound, "there is no such route")
		},
		"GET " + base:                h.answering(func(*room, caller, *http.Request, []byte) error { return nil }),
		"GET " + base + "/events":    h.serveEvents,
		"POST " + base + "/seats":    h.admitting(seatAskedFor),
		"POST " + base + "/watchers": h.admitting(func(*room, joining) (int, error) { return Watching, nil }),
		"POST " + base + "/actions":  h.answering(withToken(doAction)),

		"DELETE " + base + "/people/{person}":     h.answering(withToken(doRemove)),
		"POST " + base + "/table":                 h.answering(byOwner(atRevision((*room).extend))),
		"POST " + base + "/undo":                  h.answering(byOwner(atRevision((*room).undo))),
		"POST " + base + "/rematch":               h.answering(byOwner(atRevision((*room).rematch))),
		"POST " + base + "/seats/{seat}/open":     h.answering(byOwner(atSeat((*room).open))),
		"POST " + base + "/seats/{seat}/computer": h.answering(byOwner(atSeat((*room).handToComputer))),
		"POST " + base + "/start":                 h.answering(byOwner(plainly((*room).start))),
		"DELETE " + base:                          h.answering(byOwner(plainly((*room).end))),
	}
	if h.config.Public {
		routes["POST /api/rooms"] = h.serveOpening
	}
	mux := http.NewServeMux()
	for pattern, serve := range routes {
		mux.Handle(pattern, h.handling(serve))
	}
	return mux
}

func (h *Hall) handling(serve route) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		// The web build calls from another origin. No cookie is used, so none can be misused.
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		request.Body = http.MaxBytesReader(w, request.Body, h.config.Limits.Body)
		if err := serve(w, request); err != nil {
			refusal := &Refusal{http.StatusInternalServerError, err.Error()}
			errors.As(err, &refusal)
			h.config.Log.Debug("refused", "route", request.Pattern, "status", refusal.Status)
			answer(w, refusal.Status, encode(refusal))
		}
	}
}

func answer(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has gone asks again
}

func serveHealth(w http.ResponseWriter, _ *http.Request) error {
	answer(w, http.StatusOK, []byte(`{"status":"ok"}`))
	return nil
}

func servePreflight(w http.ResponseWriter, _ *http.Request) error {
	w.Header().Set("Access-Control-Allow-Methods", "GET, POST, DELETE")
	w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
	w.Header().Set("Access-Control-Max-Age", "7200")
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (h *Hall) serveOpening(w http.ResponseWriter, request *http.Request) error {
	body, err := h.readBody(request)
	if err != nil {
		return err
	}
	opening, err := decode[Opening](body)
	if err != nil {
		return err
	}
	pass, err := h.open(opening, h.addressOf(request))
	if err == nil {
		h.config.Log.Info("a room has opened", "game", opening.Game)
		answer(w, http.StatusCreated, encode(pass))
	}
	return err
}

func (h *Hall) readBody(request *http.Request) ([]byte, error) {
	body, err := io.ReadAll(request.Body)
	if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
		return nil, refuse(http.StatusRequestEntityTooLarge, "a body has at most %d bytes", tooLarge.Limit)
	}
	return body, refusing(http.StatusBadRequest, err)
}

func decode[T any](body []byte) (value T, err error) {
	if err := json.Unmarshal(body, &value); err != nil {
		return value, refuse(http.StatusBadRequest, "the body is not what this route takes: %v", err)
	}
	return value, nil
}

// inRoom calls visit under the lock of the request's room. An address that has
// guessed too often is not told which codes are right, though its tokens still work.
func (h *Hall) inRoom(request *http.Request, visit func(*room, caller) error) error {
	address, most := h.addressOf(request), h.config.Limits.WrongCodes
	r := h.find(request.PathValue("code"))
	if r == nil {
		if h.wrongCodes.take(address, most) {
			return errNoRoom
		}
		return errGuessing
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	_, token, _ := strings.Cut(request.Header.Get("Authorization"), " ")
	switch who := r.identify(token); {
	case !who.isKnown() && h.wrongCodes.count(address) >= most:
		return errGuessing
	case r.view.Closed:
		return errNoRoom
	case r.closed:
		return errStopping
	default:
		return visit(r, who)
	}
}

// answering does a deed, and answers with the room. Nothing is read or written under the room's lock.
func (h *Hall) answering(do deed) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		body, err := h.readBody(request)
		if err != nil {
			return err
		}
		var told []byte
		err = h.inRoom(request, func(r *room, who caller) error {
			err := do(r, who, request, body)
			told = r.told
			return err
		})
		if err == nil {
			answer(w, http.StatusOK, told)
		}
		return err
	}
}

func (h *Hall) admitting(seatOf func(*room, joining) (int, error)) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		body, err := h.readBody(request)
		if err != nil {
			return err
		}
		var pass Pass
		err = h.inRoom(request, func(r *room, _ caller) error {
			asked, err := decode[joining](body)
			if err != nil {
				return err
			}
			seat, err := seatOf(r, asked)
			if err == nil {
				pass, err = r.admit(asked, seat)
			}
			return err
		})
		if err == nil {
			answer(w, http.StatusCreated, encode(pass))
		}
		return err
	}
}

func seatAskedFor(r *room, asked joining) (int, error) {
	if asked.Seat == nil {
		return 0, refuse(http.StatusBadRequest, "the body has no seat")
	}
	return *asked.Seat, r.checkSeat(*asked.Seat)
}

func withToken(do deed) deed {
	return func(r *room, who caller, request *http.Request, body []byte) error {
		if !who.isKnown() {
			return errNoToken
		}
		return do(r, who, request, body)
	}
}

func byOwner(do deed) deed {
	return withToken(func(r *room, who caller, request *http.Request, body []byte) error {
		if !who.isOwner {
			return errNotOwner
		}
		return do(r, who, request, body)
	})
}

func plainly(do func(*room) error) deed {
	return func(r *room, _ caller, _ *http.Request, _ []byte) error { return do(r) }
}

func atRevision(do func(*room, acting) error) deed {
	return func(r *room, _ caller, _ *http.Request, body []byte) error {
		asked, err := decode[acting](body)
		if err != nil {
			return err
		}
		return do(r, asked)
	}
}

func atSeat(do func(*room, int) error) deed {
	return func(r *room, _ caller, request *http.Request, _ []byte) error {
		seat, err := r.parseSeat(request.PathValue("seat"))
		if err != nil {
			return err
		}
		return do(r, seat)
	}
}

func doAction(r *room, who caller, _ *http.Request, body []byte) error {
	asked, err := decode[acting](body)
	if err != nil {
		return err
	}
	return r.act(who, asked)
}

func doRemove(r *room, who caller, request *http.Request, _ []byte) error {
	person, err := strconv.Atoi(request.PathValue("person"))
	if err != nil {
		return refuse(http.StatusBadRequest, "a person is a number")
	}
	return r.remove(who, person)
}
