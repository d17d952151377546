package server

import (
	"net/http"
	"sync"
	"time"

	"madang/gamecore/store"
)

// health is whether the disk took the last write.
type health struct {
	mu      sync.Mutex
	failing bool
	probed  time.Time
}

func (h *health) note(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.failing = err != nil
}

// isSound tries a write, at most once a second, since an idle server makes none.
func (h *health) isSound(files store.Files, now time.Time) bool {
	h.mu.Lock()
	isDue := now.Sub(h.probed).Abs() >= time.Second
	if isDue {
		h.probed = now
	}
	h.mu.Unlock()
	if isDue {
		const name, size = ".health", 4 << 10
		h.note(files.Write(name, make([]byte, size)))
		_ = files.Remove(name) // the next try writes over it
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	return !h.failing
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) error {
	if sound := s.health.isSound(s.config.Files, s.config.Now()); !sound {
		return refuse(http.StatusServiceUnavailable, "the disk takes no writes")
	}
	answer(w, http.StatusOK, []byte(`{"status":"ok"}`))
	return nil
}
