//go:build !js

package room

import (
	"slices"
	"sync"
)

// room is one match and its people. All but its constants are used under its lock.
type room struct {
	hall *Hall
	code string
	game Game
	// address is that of its maker, if it was made in this run.
	address string

	mu sync.Mutex
	// file is being changed, and saved is what the disk holds.
	file
	saved   file
	table   table
	streams []*stream
	// closed is set for a room that has ended, or whose hall has.
	closed bool
	// view is what everyone was last told, told is its JSON, and event that as a stream sends it.
	view        View
	told, event []byte
}

// restore goes back to what the disk holds.
func (r *room) restore() error {
	clock := lockedClock{&r.mu, r.hall.config.Now, r.hall.thinkers}
	restored, err := r.game.seat(r.saved.Record, clock, r.computerMoved)
	if err != nil {
		return err
	}
	if r.table != nil {
		r.table.pause()
	}
	r.file, r.table = r.saved.clone(), restored
	return nil
}

// computerMoved has nobody to refuse: a move that cannot be written is taken back, and made again.
func (r *room) computerMoved() {
	r.Revision++
	_ = r.commit()
}

// commit writes a change and only then tells of it. One that cannot be written is taken back.
func (r *room) commit() error {
	if err := r.write(); err != nil {
		r.hall.config.Log.Error("a room could not be written", "cause", err)
		if err := r.restore(); err != nil {
			panic("room: a record that was written cannot be read: " + err.Error())
		}
		r.runComputers(false)
		return errUnsaved
	}
	moved := r.Revision != r.saved.Revision || r.Lobby != r.saved.Lobby
	r.saved = r.clone()
	r.tell()
	if moved {
		r.runComputers(r.hall.config.Hurried)
	}
	return nil
}

func (r *room) write() (err error) {
	r.Changed = r.hall.config.Now().UTC()
	if r.Record, err = r.table.encode(); err != nil {
		return err
	}
	stored := document(r.code)
	data, err := stored.Encode(r.file)
	if err != nil {
		return err
	}
	return r.hall.config.Files.Write(stored.Name, data)
}

func (r *room) runComputers(hurried bool) {
	if !r.Lobby {
		r.table.resume(hurried)
	}
}

func (r *room) tell() {
	r.view = r.look()
	const before, after = "data: ", "\n\n"
	r.event = slices.Concat([]byte(before), encode(r.view), []byte(after))
	r.told = r.event[len(before) : len(r.event)-len(after)]
	for _, s := range r.streams {
		s.offer(r.event)
	}
}

func (r *room) look() View {
	v := View{
		Code: r.code, Revision: r.Revision, Round: r.Round, Lobby: r.Lobby, Closed: r.closed,
		Watchers: []Person{}, Notices: append([]Notice{}, r.Notices...),
	}
	r.table.show(&v)
	for i, played := range v.Recent {
		v.Recent[i].By = r.By[played.Number]
	}
	for _, g := range r.Guests {
		person := Person{ID: g.ID, Name: g.Name, Present: r.isPresent(g.ID)}
		if g.Seat >= 0 && g.Seat < len(v.Seats) {
			v.Seats[g.Seat].People = append(v.Seats[g.Seat].People, person)
		} else {
			v.Watchers = append(v.Watchers, person)
		}
	}
	size := r.table.sideSize()
	for i := range v.Seats {
		seat := &v.Seats[i]
		welcomes := len(v.Moves) == 0 || r.Lobby || len(seat.People) == 0 || slices.Contains(r.Opened, i)
		seat.Open = welcomes && seat.Computer == "" && len(seat.People) < size
		seat.Team = teamOf(*seat, size)
	}
	if v.Turn != nil {
		if team := v.Seats[*v.Turn].Team; len(team) > 0 {
			v.Thrower = team[r.table.member(v.Seats)]
		}
	}
	return v
}

// teamOf adds a seat's guests to the members that the set-up named, the last of whom make room.
func teamOf(seat Seat, size int) []string {
	var guests []string
	for _, person := range seat.People {
		guests = append(guests, person.Name)
	}
	team := slices.Clone(seat.Team)
	for _, name := range guests {
		if !slices.Contains(team, name) {
			team = append(team, name)
		}
	}
	for i := len(team) - 1; i >= 0 && len(team) > size; i-- {
		if !slices.Contains(guests, team[i]) {
			team = slices.Delete(team, i, i+1)
		}
	}
	return team[:min(len(team), size)]
}

// end removes the room for good, and tells everyone.
func (r *room) end() error {
	if err := r.hall.config.Files.Remove(document(r.code).Name); err != nil {
		r.hall.config.Log.Error("a room could not be removed", "cause", err)
		return errUnsaved
	}
	r.closed = true
	r.notify(Notice{Kind: Closed})
	r.tell()
	r.stop()
	r.hall.forget(r)
	return nil
}

// stop ends the room's computers and streams, and leaves its file.
func (r *room) stop() {
	r.closed = true
	r.table.pause()
	for _, s := range r.streams {
		close(s.events)
	}
	r.streams = nil
}
