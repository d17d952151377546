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
	"madang/gamecore/room/client"
	"madang/gamecore/room/lan"
	"madang/gamecore/room/server"
	"madang/gamecore/turnbased"
	"madang/resources/guest"
)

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

func (r *Rooms) serve(address string) (*hosting, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	config := server.Config{
		Files: r.Files, Page: guest.Files, Limits: server.DefaultLimits(),
		Log: slog.New(slog.DiscardHandler), Now: time.Now, Report: r.Report,
	}
	config.Limits.Expiry = 0 // only its owner closes it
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
	r.closeIdleRooms(s)
	pass, err := s.server.Open(opening)
	if err != nil {
		s.stop()
		r.tell("together.cannot-listen", err)
		return
	}
	link := room.Link{Origin: s.ownOrigin(), Code: pass.Code}
	r.arrive(client.Ticket{Link: link, Owner: pass.Token, Served: s.address.String(), Shown: s.origins()[0]}, s)
}

// closeIdleRooms closes the app's earlier rooms, but for those that another copy serves. Their games are kept.
func (r *Rooms) closeIdleRooms(s *hosting) {
	r.dormant = nil
	for _, old := range client.Recall(r.env.Store).Tickets() {
		if old.Served == "" {
			continue
		}
		if err := s.server.Reopen(old.Code); err == nil && s.server.Has(old.Code) {
			s.closeRoom(old.Code)
			r.drop(old)
		}
	}
}

// serveAgain keeps a ticket's port, so that the same link works, on the address
// that is asked for now. It returns nil for a room that is gone, or whose file cannot be opened.
func (r *Rooms) serveAgain(t *client.Ticket) (*hosting, error) {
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
	if err := s.server.Reopen(t.Code); err != nil || !s.server.Has(t.Code) {
		s.stop()
		if err == nil && !s.server.IsStored(t.Code) {
			r.drop(*t)
		}
		return nil, err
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
		return s.originAt(lan.Loopback)
	}
	return s.originAt(s.address.Addr())
}

// origins returns at least one address that the room is reached at, the likeliest first.
func (s *hosting) origins() []string {
	if !s.address.Addr().IsUnspecified() {
		return []string{s.ownOrigin()}
	}
	var origins []string
	for _, address := range lan.Addresses() {
		origins = append(origins, s.originAt(address))
	}
	return origins
}
