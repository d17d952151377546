package server

import (
	"sync"

	"madang/gamecore/room"
)

// session is one room: a match and its people. All but its constants are used under its lock.
type session struct {
	server *Server
	code   string
	game   Game
	// address is that of its maker, if it was made in this run.
	address string

	mu sync.Mutex
	// file is being changed, and saved is what the disk holds.
	file
	saved   file
	match   anyMatch
	streams []*stream
	// closed is set for a room that has ended, or whose server has.
	closed bool
	// view is what everyone was last told, told is its JSON, and event that as a stream sends it.
	view        room.View
	told, event []byte
}

// restore goes back to what the disk holds.
func (r *session) restore() error {
	clock := lockedClock{&r.mu, r.server.config.Now, r.server.thinkers}
	restored, err := r.game.open(r.saved.Record, clock, r.computerMoved)
	if err != nil {
		return err
	}
	if r.match != nil {
		r.match.Pause()
	}
	r.file = r.saved.clone()
	r.match = restored
	r.noteStarters()
	return nil
}

// computerMoved has nobody to refuse: a move that cannot be written is taken back, and made again.
func (r *session) computerMoved() {
	r.Revision++
	_ = r.commit()
}

// commit writes a change and only then tells of it. One that cannot be written is taken back.
func (r *session) commit() error {
	if err := r.write(); err != nil {
		r.server.config.Log.Error("a room could not be written", "cause", err)
		if err := r.restore(); err != nil {
			panic("server: a record that was written cannot be read: " + err.Error())
		}
		r.runComputers(false)
		return errUnsaved
	}
	moved := r.Revision != r.saved.Revision || r.Lobby != r.saved.Lobby
	r.saved = r.clone()
	r.tell()
	if moved {
		r.runComputers(r.server.config.Hurried)
	}
	return nil
}

func (r *session) write() (err error) {
	r.noteStarters()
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
	r.closed = true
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
	for _, reader := range r.streams {
		close(reader.events)
	}
	r.streams = nil
}
