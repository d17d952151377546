package server

import (
	"errors"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"

	"madang/gamecore/room"
)

// pagePolicy lets the guest page load nothing from another site, and run no script that a name brought in.
const pagePolicy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// pageTypes spares asking the system, which on Windows may call a script plain text.
var pageTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".svg": "image/svg+xml", ".png": "image/png", ".json": "application/json",
}

// servePage serves the guest page under a code, and its folders beside it. A wrong
// code gets the page too, which says so in the guest's language.
func (s *Server) servePage(w http.ResponseWriter, request *http.Request) error {
	name, status := request.PathValue("code"), http.StatusOK
	if code, closed := strings.CutSuffix(name, "/"); closed && len(code) == room.CodeLength {
		return redirect("../"+url.PathEscape(code))(w, request)
	}
	if name == "" { // the page asks for a code
		name = "index.html"
	} else if !strings.Contains(name, "/") {
		name = "index.html"
		var refusal *room.Refusal
		if errors.As(s.inRoom(request, func(*session, caller) error { return nil }), &refusal) {
			status = refusal.Status
		}
	}
	data, err := fs.ReadFile(s.config.Page, name)
	if err != nil || pageTypes[path.Ext(name)] == "" {
		return refuse(http.StatusNotFound, "the guest page has no such file")
	}
	w.Header().Set("Content-Type", pageTypes[path.Ext(name)])
	w.Header().Set("Content-Security-Policy", pagePolicy)
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.WriteHeader(status)
	_, _ = w.Write(data) // a browser that has gone asks again
	return nil
}

// redirect leads to a relative address, which holds behind a proxy's prefix too.
func redirect(to string) route {
	return func(w http.ResponseWriter, _ *http.Request) error {
		w.Header().Set("Location", to)
		w.WriteHeader(http.StatusFound)
		return nil
	}
}
