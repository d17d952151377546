package together

import (
	"errors"
	"math/rand/v2"
	"slices"

	"madang/gamecore/people"

	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/turns"
)

// Game is a game's own part of a room.
type Game struct {
	name     string
	sideSize int
	offer    offered
	play     screen.Screen
	file     client.Filer
	sit      func(*visit) shared
}

// shared is a room's match, of any game.
type shared interface {
	hear(room.View) error
	// takeTable puts the match on its game's table.
	takeTable()
	canHandToComputer(seat int) bool
}

// NewGame describes a game by its table, and the screen that shows that. Its text names the seats, from "NAME.side-1".
func NewGame[O record.Options[S], S record.State[S, M], M record.Move](
	table *turns.SavedTable[O, S, M], play screen.Screen,
) *Game {
	rules := table.Rules()
	sit := func(v *visit) shared {
		return &sharedMatch[O, S, M]{Mirror: client.NewMirror(rules), visit: v, table: table}
	}
	return &Game{
		name: rules.Defaults().Game(), sideSize: rules.SideSize(), offer: offer(rules), play: play, sit: sit,
		file: client.NewFiler(rules, table.Slot, rand.Uint64()),
	}
}

// sharedMatch implements turns.Remote. What it is asked shows only when the room has told of it.
type sharedMatch[O record.Options[S], S record.State[S, M], M record.Move] struct {
	*client.Mirror[O, S, M]
	visit   *visit
	table   *turns.SavedTable[O, S, M]
	seating []turns.Seat
}

var errNotNow = errors.New("this device may not do that now")

func (m *sharedMatch[O, S, M]) takeTable()          { m.table.Enter(m) }
func (m *sharedMatch[O, S, M]) Seats() []turns.Seat { return m.seating }
func (m *sharedMatch[O, S, M]) IsOwner() bool       { return m.visit.isOwner() }
func (m *sharedMatch[O, S, M]) Undo() error         { return m.direct(client.Undo(m.Revision())) }
func (m *sharedMatch[O, S, M]) Rematch() error      { return m.direct(client.Rematch(m.Revision())) }

func (m *sharedMatch[O, S, M]) HostMove(move M) error {
	return m.direct(client.HostMove(m.Revision(), record.Word(move)))
}

func (m *sharedMatch[O, S, M]) canHandToComputer(seat int) bool {
	rules := m.table.Rules()
	sides := people.Clone(rules.Sides(m.Game().Options()))
	sides[seat].Computer = rules.Levels()[1]
	_, err := rules.WithSides(m.Game().Options(), sides)
	return err == nil
}

func (m *sharedMatch[O, S, M]) direct(order client.Order) error {
	if !m.IsOwner() {
		return errNotNow
	}
	m.visit.send(m.visit.ticket.Owner, order)
	return nil
}

func (m *sharedMatch[O, S, M]) Act(action match.Action[M]) error {
	switch v := m.visit; {
	case v.view().GuestActs(v.ticket.Guest.Person):
		v.send(v.ticket.Guest.Token, client.Act(m.Revision(), client.Word(action)))
	case v.view().OwnerActs():
		return m.direct(client.Act(m.Revision(), client.Word(action)))
	default:
		return errNotNow
	}
	return nil
}

func (m *sharedMatch[O, S, M]) hear(view room.View) error {
	before, seating := m.Game(), m.seating
	events, err := m.Hear(view)
	if err != nil {
		return err
	}
	m.seating = m.seatingOf(view)
	if !slices.Equal(seating, m.seating) {
		events = []match.Event[O, S, M]{{Change: match.Amended, Before: before, After: m.Game()}}
	}
	for _, event := range events {
		m.table.Hear(m, event)
	}
	return nil
}

func (m *sharedMatch[O, S, M]) seatingOf(view room.View) []turns.Seat {
	seating := make([]turns.Seat, len(view.Seats))
	for i, seat := range view.Seats {
		seating[i].Elsewhere = seat.Computer == "" && !m.visit.ticket.Plays(view, i)
		if len(seat.People) > 0 {
			seating[i].Guest = seat.People[0].Name
		}
	}
	return seating
}
