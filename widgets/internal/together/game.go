package together

import (
	"errors"
	"slices"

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
	return &Game{name: rules.Defaults().Game(), sideSize: rules.SideSize(), offer: offer(rules), play: play, sit: sit}
}

// sharedMatch implements turns.Remote. What it is asked shows only when the room has told of it.
type sharedMatch[O record.Options[S], S record.State[S, M], M record.Move] struct {
	*client.Mirror[O, S, M]
	visit   *visit
	table   *turns.SavedTable[O, S, M]
	seating []turns.Seat
	round   int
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
	_, err := m.table.Rules().WithComputer(m.Game().Options(), seat, true)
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
		v.send(v.ticket.Guest.Token, m.Order(action))
	case v.view().OwnerActs():
		return m.direct(m.Order(action))
	default:
		return errNotNow
	}
	return nil
}

func (m *sharedMatch[O, S, M]) hear(view room.View) error {
	before, round, seating := m.Game(), m.round, m.seating
	events, err := m.Hear(view)
	if err != nil {
		return err
	}
	m.round, m.seating = view.Round, m.seatingOf(view)
	game := m.Game()
	decided := m.table.Rules().Decided
	if before != nil && round == view.Round && decided(before.State()) && !decided(game.State()) {
		m.table.Slot.Unfile(seedless(before))
	}
	if before != game && game.State().Over() {
		m.table.Slot.File(seedless(game), m.seatsElsewhere()...)
	}
	if !slices.Equal(seating, m.seating) {
		events = []match.Event[O, S, M]{{Change: match.Amended, Before: before, After: game}}
	}
	for _, event := range events {
		m.table.Hear(m, event)
	}
	return nil
}

func (m *sharedMatch[O, S, M]) seatsElsewhere() (seats []int) {
	for i, seat := range m.seating {
		if seat.Elsewhere {
			seats = append(seats, i)
		}
	}
	return seats
}

// seedless returns a game as History keeps it. A room draws a new seed when it
// reopens a finished game, which would make that count as another.
func seedless[O record.Options[S], S record.State[S, M], M record.Move](
	game *record.Record[O, S, M],
) *record.Record[O, S, M] {
	same, _ := game.With(game.Options(), 0) // no turn-based rule reads the seed
	return same
}

func (m *sharedMatch[O, S, M]) seatingOf(view room.View) []turns.Seat {
	mine, _ := view.SeatOf(m.visit.ticket.Guest.Person)
	seating := make([]turns.Seat, len(view.Seats))
	for i, seat := range view.Seats {
		isOwners := m.IsOwner() && len(seat.People) == 0
		seating[i].Elsewhere = seat.Computer == "" && i != mine && !isOwners
		if len(seat.People) > 0 {
			seating[i].Guest = seat.People[0].Name
		}
	}
	return seating
}
