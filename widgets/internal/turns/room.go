package turns

import (
	"time"

	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/turnbased"
	"madang/widgets/internal/screen"
)

// playable is what a table plays: the local match, or a room's.
type playable[O record.Options[S], S record.State[S, M], M record.Move] interface {
	Game() *record.Record[O, S, M]
	Revision() int
	TimeLeft() (left time.Duration, isTimed bool)
	Act(match.Action[M]) error
	HostMove(M) error
	Undo() error
	Rematch() error
}

// Remote is a match that a room keeps. Its events come later, through Hear.
type Remote[O record.Options[S], S record.State[S, M], M record.Move] interface {
	playable[O, S, M]
	Seats() []Seat
	IsOwner() bool
	IsFixture() bool
}

// Seat is who has a seat in a room.
type Seat struct {
	// Elsewhere is set for people at another device, and Guest names the first to have joined.
	Elsewhere bool
	Guest     string
}

// RemoteSeats is how the game on a table is shared. Its zero value is a local game.
type RemoteSeats struct {
	// InRoom silences the coach, and IsGuest leaves Undo and the rematch to the room's owner.
	InRoom, IsGuest bool
	// Plays tells that some seat is played on this device.
	Plays bool
	seats []Seat
}

// Seat returns who has a seat.
func (c RemoteSeats) Seat(seat int) Seat {
	if seat < 0 || seat >= len(c.seats) {
		return Seat{}
	}
	return c.seats[seat]
}

// RemoteSeats tells how the open game is shared.
func (t *Table[O, S, M]) RemoteSeats() RemoteSeats {
	if t.remote == nil {
		return RemoteSeats{}
	}
	c := RemoteSeats{InRoom: true, IsGuest: !t.remote.IsOwner(), seats: t.remote.Seats()}
	for i, seat := range c.seats {
		c.Plays = c.Plays || !seat.Elsewhere && !t.rules.IsComputer(t.Game().Options(), i)
	}
	return c
}

func (t *Table[O, S, M]) playing() playable[O, S, M] {
	if t.remote != nil {
		return t.remote
	}
	return t.match
}

// Rules returns the definition of the table's game.
func (t *Table[O, S, M]) Rules() turnbased.Definition[O, S, M] { return t.rules }

// Enter shows a room's match, until a local game is opened. The local game is left alone.
func (t *Table[O, S, M]) Enter(shared Remote[O, S, M]) {
	t.remote = shared
	t.rest()
}

// leaveRoom goes back to the player's own match, from a room's or a tournament's.
func (t *Table[O, S, M]) leaveRoom() {
	if t.listener != nil {
		t.match.Pause()
		t.match, t.listener = t.own, nil
		t.isStale = true
	}
	wasInRoom := t.remote != nil
	t.remote = nil
	if wasInRoom && t.Game() != nil {
		t.rest()
	}
}

// Hear takes an event of a room, which need not be the one that is shown.
func (t *Table[O, S, M]) Hear(from Remote[O, S, M], event match.Event[O, S, M]) {
	if from == t.remote {
		t.watch(event)
	}
}

// Host opens a room for a new game. The options must be valid.
func (t *Table[O, S, M]) Host(options O) { t.hostNew(t.rules.Follow(nil, options, false)) }

func (t *Table[O, S, M]) hostNew(options O) {
	if freed, err := t.rules.WithSides(options, turnbased.ForGuests(t.rules.Sides(options))); err == nil {
		options = freed
	}
	if game, err := record.New[O, S, M](options, 0); err == nil {
		t.env.Rooms.Host(room.OpeningOf(game))
	}
}

// NewGameItem returns the menu item that opens a set-up, or for a room's owner leads to the room's next game.
func (t *Table[O, S, M]) NewGameItem(setUp screen.Screen) screen.MenuItem {
	if t.IsFixture() {
		return screen.MenuItem{Title: t.env.Say("cup.to-draw"), Do: t.env.Pop}
	}
	if t.remote != nil && t.remote.IsOwner() {
		return screen.MenuItem{Title: t.env.Say("together.next-game"), Do: t.env.Rooms.NextGame}
	}
	return screen.MenuItem{Title: t.env.Say("app.new-game"), Do: func() { t.env.Push(setUp) }}
}

// TogetherItem returns the menu item that opens a room for the open game, or shows the lobby of its room.
func (t *Table[O, S, M]) TogetherItem() screen.MenuItem {
	if t.remote != nil {
		return screen.MenuItem{Title: t.env.Say("together.lobby"), Do: t.env.Rooms.ShowLobby}
	}
	if t.listener != nil {
		return screen.MenuItem{Title: t.env.Say("together.title"), Do: t.listener.Host}
	}
	return screen.MenuItem{Title: t.env.Say("together.title"), Do: func() {
		game := t.Game()
		if game.State().Over() {
			t.hostNew(t.rules.Rematch(game))
			return
		}
		opening := room.OpeningOf(game)
		opening.Practice = opening.Practice || t.rules.Decided(game.State()) // its result is in History already
		t.env.Rooms.Host(opening)
	}}
}
