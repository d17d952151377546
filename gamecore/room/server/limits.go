package server

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"
)

// Limits bound what a server's visitors can use up.
type Limits struct {
	// Body is the size of a request's body, in bytes.
	Body                              int64
	Rooms, RoomsPerAddress            int
	StreamsPerRoom, StreamsPerAddress int
	// WrongCodes is how many one address may try in a minute.
	WrongCodes int
	// Timeout is the time to send a request, and to take an answer or an event.
	Timeout time.Duration
	// Expiry is how long a room lasts after its last change, or zero for ever.
	Expiry time.Duration
}

// DefaultLimits suit a small server.
func DefaultLimits() Limits {
	return Limits{
		Body: 64 << 10, Rooms: 10_000, RoomsPerAddress: 100, StreamsPerRoom: 100, StreamsPerAddress: 200,
		WrongCodes: 30, Timeout: 10 * time.Second, Expiry: 7 * 24 * time.Hour,
	}
}

// tally counts something by address.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
}

// take counts one more, unless that would be over the most.
func (t *tally) take(address string, most int) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts[address] >= most {
		return false
	}
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	t.counts[address]++
	return true
}

func (t *tally) release(address string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts[address] > 1 {
		t.counts[address]--
	} else {
		delete(t.counts, address)
	}
}

func (t *tally) count(address string) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.counts[address]
}

func (t *tally) reset() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.counts = nil
}

// addressOf names a visitor for the limits. An IPv6 household has a whole /64.
func (s *Server) addressOf(request *http.Request) string {
	peer, _ := netip.ParseAddrPort(request.RemoteAddr) // those with none count as one
	address := peer.Addr()
	if s.config.Proxied {
		hops := strings.Join(request.Header.Values("X-Forwarded-For"), ",")
		address, _ = netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:]))
	}
	address = address.Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
