//go:build !js

package together

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"time"

	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/room/server"
	"madang/gamecore/turnbased"
	"madang/resources/guest"
)

// homeExpiry is short, so that the app does not start listening for last week's room.
const homeExpiry = 24 * time.Hour

// hosting serves the app's own room.
type hosting struct {
	server  *server.Server
	address netip.AddrPort
	cancel  context.CancelFunc
	done    chan struct{}
}

type offered = server.Game

func offer[O record.Options[S], S record.State[S, M], M record.Move](rules turnbased.Definition[O, S, M]) offered {
	return server.Offer(rules)
}

// serve listens before it reads the rooms, so that a second copy of the app leaves the first one's alone.
func (r *Rooms) serve(address string) (*hosting, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	config := server.Config{
		Files: r.Files, Page: guest.Files, Limits: server.DefaultLimits(),
		Log: slog.New(slog.DiscardHandler), Now: time.Now,
	}
	config.Limits.Expiry = homeExpiry
	for _, game := range r.Games {
		config.Games = append(config.Games, game.offer)
	}
	rooms, err := server.New(config)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	ctx, cancel := context.WithCancel(context.Background())
	bound := netip.MustParseAddrPort(listener.Addr().String())
	s := &hosting{server: rooms, address: bound, cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(s.done)
		_ = rooms.Serve(ctx, listener) // a failure shows as a lost connection
	}()
	return s, nil
}

func (r *Rooms) hostHere(opening room.Opening) {
	s, err := r.serve(r.Listen)
	if err != nil {
		r.tell("together.cannot-listen", err)
		return
	}
	if old := r.kept.Ticket; old != nil { // one that could not be reopened
		s.closeRoom(old.Code)
	}
	pass, err := s.server.Open(opening)
	if err != nil {
		s.stop()
		r.tell("together.cannot-listen", err)
		return
	}
	link := room.Link{Origin: s.ownOrigin(), Code: pass.Code}
	r.arrive(ticket{Link: link, Owner: pass.Token, Served: s.address.String(), Shown: s.origins()[0]}, s)
}

// serveAgain keeps a ticket's port, so that the same link works, on the address
// that is asked for now. It returns nil for a room that has expired.
func (r *Rooms) serveAgain(t *ticket) (*hosting, error) {
	host, port, err := net.SplitHostPort(r.Listen)
	if err == nil && port == "0" {
		_, port, err = net.SplitHostPort(t.Served)
	}
	if err != nil {
		return nil, err
	}
	s, err := r.serve(net.JoinHostPort(host, port))
	if err != nil {
		return nil, err
	}
	if !s.server.Has(t.Code) {
		s.stop()
		return nil, nil
	}
	if t.Served != s.address.String() {
		t.Origin, t.Served, t.Shown = s.ownOrigin(), s.address.String(), s.origins()[0]
	}
	return s, nil
}

func (s *hosting) closeRoom(code string) { _ = s.server.Close(code) } // a file that stays behind expires

// stop returns when nothing listens. It may be called on nil.
func (s *hosting) stop() {
	if s != nil {
		s.cancel()
		<-s.done
	}
}

func (s *hosting) originAt(address netip.Addr) string {
	return "http://" + netip.AddrPortFrom(address, s.address.Port()).String()
}

func (s *hosting) ownOrigin() string {
	if s.address.Addr().IsUnspecified() {
		return s.originAt(loopback)
	}
	return s.originAt(s.address.Addr())
}

// origins returns at least one address that the room is reached at, the likeliest first.
func (s *hosting) origins() []string {
	if !s.address.Addr().IsUnspecified() {
		return []string{s.ownOrigin()}
	}
	var origins []string
	for _, address := range likeliestFirst(deviceAddresses()) {
		origins = append(origins, s.originAt(address))
	}
	return origins
}
