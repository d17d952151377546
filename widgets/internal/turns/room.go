package turns

import (
	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/saves"
	"madang/widgets/internal/screen"
)

// Match is what a table plays: the local match, or a room's.
type Match[O record.Options[S], S record.State[S, M], M record.Move] interface {
	Game() *record.Record[O, S, M]
	Revision() int
	Act(match.Action[M]) error
	Extend(M) error
	Amend(O) error
	Undo() error
	Rematch() error
}

// Room is a match that is kept elsewhere. Its events come later, through Hear.
type Room[O record.Options[S], S record.State[S, M], M record.Move] interface {
	Match[O, S, M]
	Seats() []Seat
	IsOwner() bool
}

// Seat is who has a seat in a room.
type Seat struct {
	// Elsewhere is set for people at another device, and Guest names the first to have joined.
	Elsewhere bool
	Guest     string
}

// Company is how the game on a table is shared. Its zero value is a local game.
type Company struct {
	// InRoom silences the coach, and IsGuest leaves Undo and the rematch to the room's owner.
	InRoom, IsGuest bool
	// Plays tells that some seat is played on this device.
	Plays bool
	seats []Seat
}

// Seat returns who has a seat.
func (c Company) Seat(seat int) Seat {
	if seat < 0 || seat >= len(c.seats) {
		return Seat{}
	}
	return c.seats[seat]
}

// Company tells how the open game is shared.
func (t *Table[O, S, M]) Company() Company {
	if t.room == nil {
		return Company{}
	}
	c := Company{InRoom: true, IsGuest: !t.room.IsOwner(), seats: t.room.Seats()}
	for i, seat := range c.seats {
		c.Plays = c.Plays || !seat.Elsewhere && !t.flow.IsComputer(t.Game().Options(), i)
	}
	return c
}

func (t *Table[O, S, M]) playing() Match[O, S, M] {
	if t.room != nil {
		return t.room
	}
	return t.match
}

// Enter shows a room's match, until a local game is opened. The local game is left alone.
func (t *Table[O, S, M]) Enter(shared Room[O, S, M]) {
	t.room = shared
	t.rest()
}

func (t *Table[O, S, M]) leaveRoom() {
	wasInRoom := t.room != nil
	t.room = nil
	if wasInRoom && t.Game() != nil {
		t.rest()
	}
}

// Hear takes an event of a room, which need not be the one that is shown.
func (t *Table[O, S, M]) Hear(from Room[O, S, M], event match.Event[S, M]) {
	if from == t.room {
		t.watch(event)
	}
}

// Host opens a room for a new game. The options must be valid.
func (t *Table[O, S, M]) Host(options O) { t.hostNew(t.flow.Follow(nil, options, false)) }

func (t *Table[O, S, M]) hostNew(options O) {
	if game, err := record.New[O, S, M](options, 0); err == nil {
		t.env.Rooms.Host(room.OpeningOf(game))
	}
}

// TogetherItem returns the menu item that opens a room for the open game, or shows the lobby of the room that it is in.
func (t *Table[O, S, M]) TogetherItem() screen.MenuItem {
	if t.room != nil {
		return screen.MenuItem{Title: t.env.Say("together.lobby"), Do: t.env.Rooms.ShowLobby}
	}
	return screen.MenuItem{Title: t.env.Say("together.title"), Do: func() {
		game := t.Game()
		if game.State().Over() {
			t.hostNew(t.flow.Rematch(game))
			return
		}
		opening := room.OpeningOf(game)
		opening.Practice = opening.Practice || saves.Decided(game) // its result is in History already
		t.env.Rooms.Host(opening)
	}}
}
