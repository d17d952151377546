package server

import (
	"net/http"

	"madang/gamecore/room"
)

// routes lists the whole protocol. A handler changes a room under its lock, and the room is the answer.
func (s *Server) routes() http.Handler {
	const base = "/api/rooms/{code}"
	routes := map[string]route{
		"GET /health":      serveHealth,
		"GET /r/{code...}": s.servePage,
		"OPTIONS /":        servePreflight,
		"/":                func(http.ResponseWriter, *http.Request) error { return errNoRoute },

		"GET " + base:                     s.changing(anyone, func(*session, call) error { return nil }),
		"GET " + base + "/events":         s.serveEvents,
		"GET " + base + "/rounds/{round}": s.answering(http.StatusOK, (*session).pastRound),
		"POST " + base + "/seats":         s.admitting((*session).takeSeat),
		"POST " + base + "/watchers":      s.admitting((*session).watch),

		"POST " + base + "/actions":           s.changing(members, (*session).act),
		"DELETE " + base + "/people/{person}": s.changing(members, (*session).remove),

		"POST " + base + "/start":                 s.changing(owner, (*session).start),
		"POST " + base + "/table":                 s.changing(owner, (*session).hostMove),
		"POST " + base + "/undo":                  s.changing(owner, (*session).undo),
		"POST " + base + "/rematch":               s.changing(owner, (*session).rematch),
		"POST " + base + "/seats/{seat}/open":     s.changing(owner, (*session).openSeat),
		"POST " + base + "/seats/{seat}/computer": s.changing(owner, (*session).handToComputer),
		"DELETE " + base:                          s.changing(owner, func(r *session, _ call) error { return r.end() }),
	}
	if s.config.Public {
		routes["POST /api/rooms"] = s.serveOpening
	}
	mux := http.NewServeMux()
	for pattern, serve := range routes {
		mux.Handle(pattern, s.handling(serve))
	}
	return mux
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

func (s *Server) serveOpening(w http.ResponseWriter, request *http.Request) error {
	body, err := readBody(request)
	if err != nil {
		return err
	}
	opening, err := decode[room.Opening](body)
	if err != nil {
		return err
	}
	pass, err := s.open(opening, s.addressOf(request))
	if err != nil {
		return err
	}
	s.config.Log.Info("a room has opened", "game", opening.Game)
	answer(w, http.StatusCreated, room.Encode(pass))
	return nil
}
