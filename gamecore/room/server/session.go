package server

import (
	"sync"

	"madang/gamecore/room"
	"madang/gamecore/store"
)

// session is one room: a match and its people. All but its constants are used under its lock.
type session struct {
	server *Server
	code   string
	// address is that of its maker, if it was made in this run.
	address string

	mu sync.Mutex
	// file is being changed, and saved is what the disk holds.
	file
	saved   file
	match   anyMatch
	streams []*stream
	timer   turnTimer
	cheers  []room.Cheer
	// hostQuit is set while the owner's app is known to be closed.
	hostQuit bool
	// closed is set for a room that has ended, or whose server has.
	closed bool
	// view is what everyone was last told, told is its JSON, and event that as a stream sends it.
	view        room.View
	told, event []byte
}

func (r *session) clock() lockedClock { return lockedClock{&r.mu, r.server} }

// restore goes back to what the disk holds.
func (r *session) restore() error {
	if err := r.open(r.saved.Game, r.saved.Record); err != nil {
		return err
	}
	r.file = r.saved.clone()
	for i, g := range r.Guests {
		if g.Seat < 0 || g.Seat >= len(r.match.sides()) {
			r.Guests[i].Seat = room.Watching
		}
	}
	if !r.Rostered {
		r.rosterMembers()
	}
	return r.settle()
}

// rosterMembers adds the game's members to a room that has only its phones, as a new one or one of version 1 has.
func (r *session) rosterMembers() {
	phones := r.Guests
	r.Guests = nil
	r.seatMembers()
	for _, phone := range phones {
		if member := r.called(phone.Name); member != nil && !member.hasPhone() {
			*member = phone
			continue
		}
		phone.Who = r.newcomer(phone.Name).ID
		r.Guests = append(r.Guests, phone)
	}
	for seat := range r.match.sides() {
		for i := len(r.Guests) - 1; i >= 0 && len(r.seated(seat)) > r.match.sideSize(); i-- {
			if r.Guests[i].Seat == seat && !r.Guests[i].hasPhone() {
				r.Guests[i].Seat = room.Watching
			}
		}
	}
}

// open puts a match in the place of the room's.
func (r *session) open(name string, encoded []byte) error {
	game, err := r.server.gameNamed(name)
	if err != nil {
		return store.ErrNewer
	}
	opened, err := game.open(encoded, r.clock(), r)
	if err != nil {
		return err
	}
	if r.match != nil {
		r.match.Pause()
	}
	r.match = opened
	return nil
}

// settle brings what follows from the seating into line with it.
func (r *session) settle() error {
	r.noteStarters()
	if _, _, playing := r.match.inTurn(); playing {
		return r.match.reseat(r.teams())
	}
	return nil
}

// computerMoved has nobody to refuse: a move that cannot be written is taken back, and made again.
func (r *session) computerMoved() {
	r.noteAided()
	r.Revision++
	_ = r.commit()
}

// keepTime writes how much of a time limit is used, which is no news to anyone. If that fails, the next write has it.
func (r *session) keepTime() {
	if err := r.write(); err == nil {
		r.saved = r.clone()
	}
}

// commit writes a change and only then tells of it. One that cannot be written is taken back.
func (r *session) commit() error {
	err := r.write()
	r.server.health.note(err)
	if err != nil {
		r.server.config.Log.Error("a room could not be written", "cause", err)
		if err := r.restore(); err != nil {
			panic("server: a record that was written cannot be read: " + err.Error())
		}
		r.timer.covered = nil
		r.restartTimer()
		r.runComputers(false)
		return errUnsaved
	}
	goesOn := r.Revision == r.saved.Revision && r.Lobby == r.saved.Lobby && r.TurnSeconds == r.saved.TurnSeconds
	if !goesOn || r.standsIn() != r.view.Covered {
		r.restartTimer()
	}
	r.saved = r.clone()
	r.tell()
	r.runComputers(r.server.config.Hurried)
	return nil
}

func (r *session) write() (err error) {
	if err := r.settle(); err != nil {
		return err
	}
	r.Changed = r.server.config.Now().UTC()
	if r.Record, err = r.match.encode(); err != nil {
		return err
	}
	stored := document(r.code)
	data, err := stored.Encode(r.file)
	if err != nil {
		return err
	}
	return r.server.config.Files.Write(stored.Name, data)
}

func (r *session) runComputers(hurried bool) {
	if !r.Lobby {
		r.match.resume(hurried)
	}
}

// end removes the room for good, and tells everyone.
func (r *session) end() error {
	if err := r.server.config.Files.Remove(document(r.code).Name); err != nil {
		r.server.config.Log.Error("a room could not be removed", "cause", err)
		return errUnsaved
	}
	r.removeRounds()
	r.closed, r.hostQuit = true, false
	r.notify(room.Notice{Kind: room.Closed})
	r.tell()
	r.stop()
	r.server.forget(r)
	return nil
}

// stop ends the room's computers and streams, and leaves its file.
func (r *session) stop() {
	r.closed = true
	r.match.Pause()
	r.timer.stop.Cancel()
	for _, reader := range r.streams {
		close(reader.events)
	}
	r.streams = nil
}

// quit tells everyone that the owner's app has been closed, until it is heard from again.
func (r *session) quit(call) error {
	r.hostQuit = true
	r.tell()
	return nil
}

func (r *session) close(call) error { return r.end() }
