//go:build !js

package room

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"madang/gamecore/store"
)

// Config is all that a hall takes from outside.
type Config struct {
	Games []Game
	Files store.Files
	// Page holds the guest page: index.html, and folders of the files that it needs.
	Page   fs.FS
	Limits Limits
	Log    *slog.Logger
	Now    func() time.Time
	// Public lets anyone make a room.
	Public bool
	// Proxied takes a visitor's address from the last entry of X-Forwarded-For.
	Proxied bool
	// Initials are the letters that codes begin with, or empty for any.
	Initials string
	// Hurried makes the computers play without a pause.
	Hurried bool
}

// Hall serves rooms.
type Hall struct {
	config   Config
	thinkers chan struct{}

	made, streams, wrongCodes tally

	// mu may be taken under a room's lock, and never the other way round.
	mu    sync.Mutex
	rooms map[string]*room
}

// NewHall opens the rooms in its files. One that cannot be read is logged, and left as it is.
func NewHall(config Config) (*Hall, error) {
	config.Initials = strings.ToUpper(cmp.Or(config.Initials, codeLetters))
	if !hasOnlyCodeLetters(config.Initials) {
		return nil, fmt.Errorf("a code begins with one of %s", codeLetters)
	}
	h := &Hall{config: config, thinkers: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)), rooms: map[string]*room{}}
	names, err := config.Files.List(folder)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if err := h.load(strings.TrimSuffix(path.Base(name), ".json")); err != nil {
			config.Log.Warn("a room could not be read", "file", name, "cause", err)
		}
	}
	h.tidy()
	return h, nil
}

func (h *Hall) load(code string) error {
	r, stored := &room{hall: h, code: code}, document(code)
	data, err := h.config.Files.Read(stored.Name)
	if err != nil {
		return err
	}
	if err := stored.Decode(data, &r.saved); err != nil {
		return err
	}
	if r.game, err = h.gameNamed(r.saved.Game); err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.restore(); err != nil {
		return err
	}
	h.mu.Lock()
	h.rooms[code] = r
	h.mu.Unlock()
	r.tell()
	r.runComputers(h.config.Hurried)
	return nil
}

func (h *Hall) gameNamed(name string) (Game, error) {
	var names []string
	for _, game := range h.config.Games {
		if game.name == name {
			return game, nil
		}
		names = append(names, game.name)
	}
	return Game{}, refuse(http.StatusBadRequest, "the game %.40q is not %s", name, strings.Join(names, " or "))
}

// Open makes a room, and returns its owner's pass.
func (h *Hall) Open(opening Opening) (Pass, error) { return h.open(opening, "") }

func (h *Hall) open(opening Opening, address string) (Pass, error) {
	game, err := h.gameNamed(opening.Game)
	if err != nil {
		return Pass{}, err
	}
	encoded, err := game.begin(opening, h.config.Now())
	if err != nil {
		return Pass{}, refusing(http.StatusBadRequest, err)
	}
	r := &room{hall: h, game: game, address: address}
	r.saved = file{Game: game.name, Record: encoded, Owner: rand.Text(), Revision: len(opening.Moves), Round: 1, Lobby: opening.Lobby}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.restore(); err != nil {
		return Pass{}, refusing(http.StatusBadRequest, err)
	}
	if err := h.enter(r); err != nil {
		return Pass{}, err
	}
	if err := r.commit(); err != nil {
		r.stop()
		h.forget(r)
		return Pass{}, err
	}
	r.runComputers(h.config.Hurried)
	return Pass{Code: r.code, Token: r.Owner}, nil
}

// enter gives a room a code that no other has.
func (h *Hall) enter(r *room) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	limits := h.config.Limits
	if len(h.rooms) >= limits.Rooms {
		return refuse(http.StatusTooManyRequests, "the server has its most rooms, %d", limits.Rooms)
	}
	if !h.made.take(r.address, limits.RoomsPerAddress) {
		return refuse(http.StatusTooManyRequests, "one address has at most %d rooms", limits.RoomsPerAddress)
	}
	for r.code == "" || h.rooms[r.code] != nil {
		r.code = newCode(h.config.Initials)
	}
	h.rooms[r.code] = r
	return nil
}

func (h *Hall) forget(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.rooms, r.code)
	h.made.release(r.address)
}

func (h *Hall) find(code string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.rooms[strings.ToUpper(code)]
}

// Has tells whether a room is open.
func (h *Hall) Has(code string) bool { return h.find(code) != nil }

// Close ends a room as its owner would, if it is open.
func (h *Hall) Close(code string) error {
	r := h.find(code)
	if r == nil {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return nil
	}
	return r.end()
}

func (h *Hall) eachRoom(visit func(*room)) {
	h.mu.Lock()
	rooms := slices.Collect(maps.Values(h.rooms))
	h.mu.Unlock()
	for _, r := range rooms {
		r.mu.Lock()
		if !r.closed {
			visit(r)
		}
		r.mu.Unlock()
	}
}

// tidy ends the rooms that have expired, and forgives the wrong codes.
func (h *Hall) tidy() {
	h.wrongCodes.reset()
	h.eachRoom(func(r *room) {
		if h.config.Now().Sub(r.Changed) > h.config.Limits.Expiry && r.end() == nil {
			h.config.Log.Info("a room has expired", "game", r.Game)
		}
	})
}

// Serve answers on a listener until ctx ends. It then finishes the requests
// under way, and ends the streams. The rooms stay in their files.
func (h *Hall) Serve(ctx context.Context, listener net.Listener) error {
	timeout := h.config.Limits.Timeout
	server := &http.Server{
		Handler: h.routes(), ReadTimeout: timeout, WriteTimeout: 2 * timeout, IdleTimeout: 6 * timeout, MaxHeaderBytes: 16 << 10,
		ErrorLog: slog.NewLogLogger(h.config.Log.Handler(), slog.LevelWarn),
	}
	stop := sync.OnceFunc(func() { h.eachRoom((*room).stop) })
	defer stop()
	server.RegisterOnShutdown(stop)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	minutes := time.NewTicker(time.Minute)
	defer minutes.Stop()
	for {
		select {
		case <-minutes.C:
			h.tidy()
		case err := <-failed:
			return errors.Join(err, server.Close())
		case <-ctx.Done():
			const grace = 500 * time.Millisecond
			patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
			_ = server.Shutdown(patience) // whoever is still there is cut off
			cancel()
			return server.Close()
		}
	}
}
