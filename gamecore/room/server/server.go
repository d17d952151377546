// Package server keeps rooms, and serves them and the guest page. It writes each change before it tells of it.
package server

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

	"madang/gamecore/room"
	"madang/gamecore/store"
)

// Config is all that a server takes from outside.
type Config struct {
	Games []Game
	Files store.Files
	// Page holds the guest page: index.html, and folders of the files that it needs.
	Page   fs.FS
	Limits Limits
	Log    *slog.Logger
	Now    func() time.Time
	// AfterFunc is time.AfterFunc, unless a test gives its own.
	AfterFunc func(time.Duration, func()) *time.Timer
	// Report, unless nil, is told of a room's file that cannot be opened.
	Report func(store.Problem)
	// Public lets anyone make a room.
	Public bool
	// Proxied takes a visitor's address from the last entry of X-Forwarded-For.
	Proxied bool
	// Initials are the letters that codes begin with, or empty for any.
	Initials string
	// Hurried makes the computers play without a pause.
	Hurried bool
}

// Server serves rooms.
type Server struct {
	config Config
	// thinkers bounds the searches of a whole server, so that they leave time for requests.
	thinkers chan struct{}
	health   health
	claims   []func()

	made, streams, wrongCodes tally

	// mu may be taken under a room's lock, and never the other way round.
	mu    sync.Mutex
	rooms map[string]*session
}

// New returns a server. A public one opens all the rooms in its files, which no other may then serve.
func New(config Config) (*Server, error) {
	config.Initials = strings.ToUpper(cmp.Or(config.Initials, room.CodeLetters))
	if strings.Trim(config.Initials, room.CodeLetters) != "" {
		return nil, fmt.Errorf("a code begins with one of %s", room.CodeLetters)
	}
	if config.AfterFunc == nil {
		config.AfterFunc = time.AfterFunc
	}
	thinkers := make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))
	s := &Server{config: config, thinkers: thinkers, rooms: map[string]*session{}}
	if !config.Public {
		return s, nil
	}
	if err := s.claim(folder); err != nil {
		return nil, fmt.Errorf("the folder of rooms: %w", err)
	}
	names, err := config.Files.List(folder)
	if err != nil {
		s.Stop()
		return nil, err
	}
	for _, name := range names {
		if code, isRoom := strings.CutSuffix(path.Base(name), ".json"); isRoom {
			s.load(code)
		}
	}
	s.Tidy()
	return s, nil
}

func (s *Server) claim(name string) error {
	release, err := s.config.Files.Claim(name)
	if err == nil {
		s.claims = append(s.claims, release)
	}
	return err
}

// Reopen serves one room from the files, if it is there and sound. It fails if another server has it.
func (s *Server) Reopen(code string) error {
	if err := s.claim(code); err != nil {
		return err
	}
	s.load(code)
	return nil
}

// load treats a room's file as any other: a damaged one is set aside, a newer one left alone, and both reported.
func (s *Server) load(code string) {
	r, stored := &session{server: s, code: code}, document(code)
	r.mu.Lock()
	defer r.mu.Unlock()
	loaded := store.New(s.config.Files, s.report).Load(stored.Name, func(data []byte) error {
		if err := stored.Decode(data, &r.saved); err != nil {
			return err
		}
		return r.restore()
	})
	if !loaded {
		return
	}
	s.mu.Lock()
	s.rooms[code] = r
	s.mu.Unlock()
	r.restartTimer()
	r.tell()
	r.runComputers(s.config.Hurried)
}

func (s *Server) report(problem store.Problem) {
	s.config.Log.Warn("a room could not be read", "file", problem.Name, "damaged", problem.Trouble == store.Damaged)
	if s.config.Report != nil {
		s.config.Report(problem)
	}
}

// Stop ends every room's computers and streams, and leaves their files for another server.
func (s *Server) Stop() {
	s.eachRoom(func(r *session) {
		r.match.NoteTime()
		if !s.config.Public { // the server is the owner's app
			_ = r.quit(call{})
		}
		r.stop()
	})
	for _, release := range s.claims {
		release()
	}
	s.claims = nil
}

func (s *Server) gameNamed(name string) (Game, error) {
	var names []string
	for _, game := range s.config.Games {
		if game.name == name {
			return game, nil
		}
		names = append(names, game.name)
	}
	return Game{}, refuse(http.StatusBadRequest, "the game %.40q is not %s", name, strings.Join(names, " or "))
}

// Open makes a room for the program that serves it, and returns its owner's pass.
func (s *Server) Open(opening room.Opening) (room.Pass, error) {
	pass, err := s.open(opening, "")
	if err != nil {
		return pass, err
	}
	return pass, s.claim(pass.Code)
}

func (s *Server) open(opening room.Opening, address string) (room.Pass, error) {
	game, err := s.gameNamed(opening.Game)
	if err != nil {
		return room.Pass{}, err
	}
	encoded, err := game.begin(opening, s.config.Now())
	if err != nil {
		return room.Pass{}, refusing(http.StatusBadRequest, err)
	}
	r := &session{server: s, address: address}
	r.saved = file{
		Game: game.name, Record: encoded, Owner: rand.Text(), Revision: len(opening.Moves),
		Round: 1, Lobby: opening.Lobby, Tournament: opening.Tournament,
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.restore(); err != nil {
		return room.Pass{}, refusing(http.StatusBadRequest, err)
	}
	r.enrolAll(opening.People)
	if err := s.enter(r); err != nil {
		return room.Pass{}, err
	}
	if err := r.commit(); err != nil {
		r.stop()
		s.forget(r)
		return room.Pass{}, err
	}
	return room.Pass{Code: r.code, Token: r.Owner}, nil
}

// enter gives a room a code that no other has.
func (s *Server) enter(r *session) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	limits := s.config.Limits
	if len(s.rooms) >= limits.Rooms {
		return refuse(http.StatusTooManyRequests, "the server has its most rooms, %d", limits.Rooms)
	}
	if !s.made.take(r.address, limits.RoomsPerAddress) {
		return refuse(http.StatusTooManyRequests, "one address has at most %d rooms", limits.RoomsPerAddress)
	}
	for r.code == "" || s.rooms[r.code] != nil {
		r.code = newCode(s.config.Initials)
	}
	s.rooms[r.code] = r
	return nil
}

func (s *Server) forget(r *session) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.rooms, r.code)
	s.made.release(r.address)
}

func (s *Server) find(code string) *session {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rooms[strings.ToUpper(code)]
}

// Has tells whether a room is open.
func (s *Server) Has(code string) bool { return s.find(code) != nil }

// IsStored tells whether a room has a file, though it may be one that this version cannot open.
func (s *Server) IsStored(code string) bool {
	_, err := s.config.Files.Read(document(code).Name)
	return !errors.Is(err, fs.ErrNotExist)
}

// Close ends a room as its owner would, if it is open.
func (s *Server) Close(code string) error {
	r := s.find(code)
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

func (s *Server) eachRoom(visit func(*session)) {
	s.mu.Lock()
	rooms := slices.Collect(maps.Values(s.rooms))
	s.mu.Unlock()
	for _, r := range rooms {
		r.mu.Lock()
		if !r.closed {
			visit(r)
		}
		r.mu.Unlock()
	}
}

// Tidy ends the rooms that have expired, and forgives the wrong codes.
func (s *Server) Tidy() {
	s.wrongCodes.reset()
	s.eachRoom(func(r *session) {
		if expiry := s.config.Limits.Expiry; expiry == 0 || s.config.Now().Sub(r.Changed) <= expiry {
			return
		}
		if err := r.end(); err == nil {
			s.config.Log.Info("a room has expired", "game", r.Game)
		}
	})
}

// Serve answers on a listener until ctx ends. It then finishes the requests
// under way, and ends the streams. The rooms stay in their files.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	timeout := s.config.Limits.Timeout
	server := &http.Server{
		Handler: s.Handler(), ReadTimeout: timeout, WriteTimeout: 2 * timeout, IdleTimeout: 6 * timeout,
		MaxHeaderBytes: 16 << 10, ErrorLog: slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
	stop := sync.OnceFunc(s.Stop)
	defer stop()
	server.RegisterOnShutdown(stop)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	minutes := time.NewTicker(time.Minute)
	defer minutes.Stop()
	for {
		select {
		case <-minutes.C:
			s.Tidy()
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
