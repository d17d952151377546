package server

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"time"

	"madang/gamecore/room"
)

// streamBacklog is how many events a reader may fall behind before it misses the oldest.
const streamBacklog = 16

// stream is one reader of a room's events.
type stream struct {
	person int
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

func (r *session) subscribe(person int) (*stream, error) {
	if most := r.server.config.Limits.StreamsPerRoom; len(r.streams) >= most {
		return nil, refuse(http.StatusTooManyRequests, "a room has at most %d streams", most)
	}
	_, isGuest := r.view.SeatOf(person)
	arrives := isGuest && !r.isPresent(person)
	reader := &stream{person: person, events: make(chan []byte, streamBacklog)}
	r.streams = append(r.streams, reader)
	if arrives {
		r.tell()
	} else {
		reader.offer(r.event)
	}
	return reader, nil
}

func (r *session) unsubscribe(reader *stream) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.streams = slices.DeleteFunc(r.streams, func(other *stream) bool { return other == reader })
	if _, isGuest := r.view.SeatOf(reader.person); isGuest && !r.closed && !r.isPresent(reader.person) {
		r.tell()
	}
}

// serveEvents writes events until the reader goes or stalls, or the room ends.
func (s *Server) serveEvents(w http.ResponseWriter, request *http.Request) error {
	address, limits := s.addressOf(request), s.config.Limits
	if allowed := s.streams.take(address, limits.StreamsPerAddress); !allowed {
		return refuse(http.StatusTooManyRequests, "one address has at most %d streams", limits.StreamsPerAddress)
	}
	defer s.streams.release(address)
	var followed *session
	var reader *stream
	err := s.inRoom(request, func(r *session, who caller) (err error) {
		if !who.isKnown() { // an EventSource can send no token
			who.ID, _ = strconv.Atoi(request.URL.Query().Get("person"))
		}
		followed = r
		reader, err = r.subscribe(who.ID)
		return err
	})
	if err != nil {
		return err
	}
	defer followed.unsubscribe(reader)
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the stream back
	reader.write(request.Context(), w, limits.Timeout)
	return nil
}

// write ignores what ends it: the reader reconnects whatever the cause.
func (s *stream) write(ctx context.Context, w http.ResponseWriter, timeout time.Duration) {
	response := http.NewResponseController(w)
	_ = response.SetReadDeadline(time.Time{}) // or the time to send a request would end the stream
	beat := time.NewTicker(room.Heartbeat)
	defer beat.Stop()
	for {
		next, open := []byte(": still here\n\n"), true
		select {
		case next, open = <-s.events:
		case <-beat.C:
		case <-ctx.Done():
			return
		}
		_ = response.SetWriteDeadline(time.Now().Add(timeout))
		_, writeErr := w.Write(next)
		flushErr := response.Flush()
		if !open || writeErr != nil || flushErr != nil {
			return
		}
	}
}
