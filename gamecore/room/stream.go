//go:build !js

package room

import (
	"bytes"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"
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

func (r *room) isPresent(person int) bool {
	return slices.ContainsFunc(r.streams, func(s *stream) bool { return s.person == person })
}

func (r *room) subscribe(person int) (*stream, error) {
	if most := r.hall.config.Limits.StreamsPerRoom; len(r.streams) >= most {
		return nil, refuse(http.StatusTooManyRequests, "a room has at most %d streams", most)
	}
	_, isGuest := r.view.SeatOf(person)
	arrives := isGuest && !r.isPresent(person)
	s := &stream{person: person, events: make(chan []byte, streamBacklog)}
	r.streams = append(r.streams, s)
	if arrives {
		r.tell()
	} else {
		s.offer(r.event)
	}
	return s, nil
}

func (r *room) unsubscribe(s *stream) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.streams = slices.DeleteFunc(r.streams, func(other *stream) bool { return other == s })
	if _, isGuest := r.view.SeatOf(s.person); isGuest && !r.closed && !r.isPresent(s.person) {
		r.tell()
	}
}

// serveEvents takes the connection from net/http, whose buffers and stacks would triple a stream's memory.
func (h *Hall) serveEvents(w http.ResponseWriter, request *http.Request) error {
	address := h.addressOf(request)
	if !h.streams.take(address, h.config.Limits.StreamsPerAddress) {
		return refuse(http.StatusTooManyRequests, "one address has at most %d streams", h.config.Limits.StreamsPerAddress)
	}
	followed, s, err := h.subscribe(request)
	if err != nil {
		h.streams.release(address)
		return err
	}
	end := func() {
		followed.unsubscribe(s)
		h.streams.release(address)
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Connection", "close")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the stream back
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	_ = w.Header().Write(head) // a buffer takes everything
	head.WriteString("\r\n")
	connection, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		end()
		return err
	}
	go func() {
		defer end()
		s.pour(connection, head.Bytes(), h.config.Limits.Timeout)
	}()
	return nil
}

func (h *Hall) subscribe(request *http.Request) (followed *room, s *stream, err error) {
	err = h.inRoom(request, func(r *room, who caller) (err error) {
		if !who.isKnown() { // an EventSource can send no token
			who.ID, _ = strconv.Atoi(request.URL.Query().Get("person"))
		}
		followed = r
		s, err = r.subscribe(who.ID)
		return err
	})
	return followed, s, err
}

// pour writes a head and then events, until the reader goes or stalls, or the room ends.
func (s *stream) pour(connection net.Conn, next []byte, timeout time.Duration) {
	defer func() { _ = connection.Close() }() // the reader reconnects whatever the cause
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		_, _ = connection.Read(make([]byte, 1)) // a reader has nothing to say, so this ends when it goes
	}()
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for open := true; open && connection.SetWriteDeadline(time.Now().Add(timeout)) == nil; {
		if _, err := connection.Write(next); err != nil {
			return
		}
		select {
		case next, open = <-s.events:
		case <-beat.C:
			next = []byte(": still here\n\n")
		case <-gone:
			return
		}
	}
}
