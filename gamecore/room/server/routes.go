package server

import (
	"net/http"

	"madang/gamecore/room"
)

// Handler serves the whole protocol. A handler changes a room under its lock, and the room is the answer.
func (s *Server) Handler() http.Handler {
	const base = "/api/rooms/{code}"
	routes := map[string]route{
		"GET /health":      s.serveHealth,
		"GET /{$}":         redirect("r/"),
		"GET /r":           redirect("r/"),
		"GET /r/{code...}": s.servePage,
		"OPTIONS /":        servePreflight,
		"/":                func(http.ResponseWriter, *http.Request) error { return errNoRoute },

		"GET " + base:                     s.changing(anyone, (*session).refresh),
		"GET " + base + "/events":         s.serveEvents,
		"GET " + base + "/rounds/{round}": s.answering(http.StatusOK, (*session).pastRound),
		"POST " + base + "/seats":         s.admitting((*session).takeSeat),
		"POST " + base + "/watchers":      s.admitting((*session).watch),

		"POST " + base + "/people/{person}/claim": s.changing(anyone, (*session).claim),

		"POST " + base + "/cheers":                     s.changing(members, (*session).cheer),
		"POST " + base + "/people/{person}/seat":       s.changing(members, (*session).move),
		"POST " + base + "/people/{person}/stand-in":   s.changing(members, (*session).standIn),
		"DELETE " + base + "/people/{person}/stand-in": s.changing(members, (*session).comeBack),
		"POST " + base + "/actions":                    s.changing(members, (*session).act),
		"DELETE " + base + "/people/{person}":          s.changing(members, (*session).remove),

		"POST " + base + "/start":                    s.changing(owner, (*session).start),
		"POST " + base + "/game":                     s.changing(owner, (*session).nextGame),
		"POST " + base + "/event":                    s.changing(owner, (*session).showEvent),
		"POST " + base + "/settings":                 s.changing(owner, (*session).changeSettings),
		"POST " + base + "/people":                   s.changing(owner, (*session).add),
		"POST " + base + "/people/{person}/handover": s.changing(owner, (*session).handOver),
		"DELETE " + base + "/people/{person}/claim":  s.changing(owner, (*session).refuseClaim),
		"POST " + base + "/quit":                     s.changing(owner, (*session).quit),
		"POST " + base + "/table":                    s.changing(owner, (*session).hostMove),
		"POST " + base + "/undo":                     s.changing(owner, (*session).undo),
		"POST " + base + "/rematch":                  s.changing(owner, (*session).rematch),
		"POST " + base + "/seats/{seat}/open":        s.changing(owner, (*session).openSeat),
		"POST " + base + "/seats/{seat}/computer":    s.changing(owner, (*session).handToComputer),
		"DELETE " + base:                             s.changing(owner, (*session).close),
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
