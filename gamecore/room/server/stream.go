package server

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"madang/gamecore/room"
)

// streamBacklog is how many events a reader may fall behind before it misses the oldest.
const streamBacklog = 16

// stream is one reader of a room's events.
type stream struct {
	person int
	// player is the token of the owner or of someone with a seat, for whom there is always a stream.
	player string
	events chan []byte
}

// offer never waits. Each event is the whole room, so a slow reader can do without the oldest.
func (s *stream) offer(event []byte) {
	if len(s.events) == cap(s.events) {
		select {
		case <-s.events:
		default:
		}
	}
	s.events <- event
}

func (r *session) isPresent(person int) bool {
	return slices.ContainsFunc(r.streams, func(reader *stream) bool { return reader.person == person })
}

func (r *session) subscribe(reader *stream) error {
	const mostOfAPlayer = 3
	alike := slices.DeleteFunc(slices.Clone(r.streams),
		func(other *stream) bool { return other.player != reader.player })
	switch most := r.server.config.Limits.StreamsPerRoom; {
	case reader.player == "" && len(alike) >= most:
		return refuse(http.StatusTooManyRequests, "a room has at most %d streams", most)
	case reader.player != "" && len(alike) >= mostOfAPlayer: // the oldest is likely a sleeping phone's
		r.streams = slices.DeleteFunc(r.streams, func(other *stream) bool { return other == alike[0] })
		close(alike[0].events)
	}
	_, isGuest := r.view.SeatOf(reader.person)
	arrives := isGuest && !r.isPresent(reader.person) || r.hostQuit && reader.player == r.Owner
	r.hostQuit = r.hostQuit && reader.player != r.Owner
	r.streams = append(r.streams, reader)
	if arrives {
		r.tell()
		return nil
	}
	_ = r.refresh(call{})
	reader.offer(r.event)
	return nil
}

func (r *session) unsubscribe(reader *stream) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.streams = slices.DeleteFunc(r.streams, func(other *stream) bool { return other == reader })
	if _, isGuest := r.view.SeatOf(reader.person); isGuest && !r.closed && !r.isPresent(reader.person) {
		r.tell()
	}
}

// serveEvents writes events until the reader goes or stalls, or the room ends. Players' streams are
// counted apart from those of onlookers, who so can never keep them out.
func (s *Server) serveEvents(w http.ResponseWriter, request *http.Request) error {
	address, limits := s.addressOf(request), s.config.Limits
	reader := &stream{events: make(chan []byte, streamBacklog)}
	var followed *session
	err := s.inRoom(request, func(r *session, who caller) error {
		reader.person = who.ID
		switch {
		case who.isOwner:
			reader.player = r.Owner
		case !who.isKnown(): // an EventSource can send no token
			reader.person, _ = strconv.Atoi(request.URL.Query().Get("person"))
		case who.Seat != room.Watching:
			reader.player = who.Token
		}
		if reader.player != "" {
			address += " playing"
		}
		if allowed := s.streams.take(address, limits.StreamsPerAddress); !allowed {
			return refuse(http.StatusTooManyRequests, "one address has at most %d streams", limits.StreamsPerAddress)
		}
		followed = r
		return r.subscribe(reader)
	})
	if followed != nil {
		defer s.streams.release(address)
	}
	if err != nil {
		return err
	}
	defer followed.unsubscribe(reader)
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the stream back
	reader.write(request.Context(), w, limits.Timeout, pausesFor(request.UserAgent()))
	return nil
}

// pausesFor returns the waits between the comments that follow an event. Safari 26.4 can
// withhold the last chunk of a stream until more arrives (WebKit bug 322545).
func pausesFor(browser string) []time.Duration {
	if strings.Contains(browser, "AppleWebKit") && !strings.Contains(browser, "Chrome/") {
		return []time.Duration{200 * time.Millisecond, 800 * time.Millisecond, room.Heartbeat}
	}
	return []time.Duration{room.Heartbeat}
}

// write ignores what ends it: the reader reconnects whatever the cause.
func (s *stream) write(ctx context.Context, w http.ResponseWriter, timeout time.Duration, pauses []time.Duration) {
	response := http.NewResponseController(w)
	_ = response.SetReadDeadline(time.Time{}) // or the time to send a request would end the stream
	beat := time.NewTicker(room.Heartbeat)
	defer beat.Stop()
	for comments := 0; ; {
		next, open := []byte(": still here\n\n"), true
		select {
		case next, open = <-s.events:
			comments = 0
		case <-beat.C:
			comments = min(comments+1, len(pauses)-1)
		case <-ctx.Done():
			return
		}
		beat.Reset(pauses[comments])
		_ = response.SetWriteDeadline(time.Now().Add(timeout))
		_, writeErr := w.Write(next)
		flushErr := response.Flush()
		if !open || writeErr != nil || flushErr != nil {
			return
		}
	}
}
