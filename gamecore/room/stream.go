package room

import (
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"
)

const (
	// heartbeat is the time between the comments that keep a stream open.
	heartbeat = 15 * time.Second
	// streamBacklog is how many events a reader may fall behind before it misses the oldest.
	streamBacklog = 16
)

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
		s.offer(r.told)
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

func (h *Hall) serveEvents(w http.ResponseWriter, request *http.Request) error {
	address := h.addressOf(request)
	if !h.streams.take(address, h.config.Limits.StreamsPerAddress) {
		return refuse(http.StatusTooManyRequests, "one address has at most %d streams", h.config.Limits.StreamsPerAddress)
	}
	defer h.streams.release(address)
	var s *stream
	var followed *room
	err := h.inRoom(request, func(r *room, who caller) (err error) {
		if !who.isKnown() { // an EventSource can send no token
			who.ID, _ = strconv.Atoi(request.URL.Query().Get("person"))
		}
		followed = r
		s, err = r.subscribe(who.ID)
		return err
	})
	if err != nil {
		return err
	}
	defer followed.unsubscribe(s)
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the stream back
	h.pour(w, request, s)
	return nil
}

// pour writes events until the reader goes or stalls, or the room ends.
func (h *Hall) pour(w http.ResponseWriter, request *http.Request, s *stream) {
	control := http.NewResponseController(w)
	write := func(parts ...[]byte) error {
		err := control.SetWriteDeadline(time.Now().Add(h.config.Limits.Timeout))
		for _, part := range parts {
			_, writeErr := w.Write(part)
			err = errors.Join(err, writeErr)
		}
		return errors.Join(err, control.Flush())
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for err := error(nil); err == nil; {
		select {
		case event, open := <-s.events:
			if !open {
				return
			}
			err = write([]byte("data: "), event, []byte("\n\n"))
		case <-beat.C:
			err = write([]byte(": still here\n\n"))
		case <-request.Context().Done():
			return
		}
	}
}
