package together

import (
	"errors"
	"slices"

	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/saves"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/turns"
)

// Sharer is a screen.Game that can be played together. Its text names the seats, from "NAME.side-1".
type Sharer interface{ Together() Game }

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

// NewGame describes a game by its rules, its table, and the screen that shows that.
func NewGame[O record.Options[S], S record.State[S, M], M record.Move](
	rules room.Rules[O, S, M], table *turns.Table[O, S, M], play screen.Screen,
) Game {
	var options O
	return Game{name: options.Game(), sideSize: rules.SideSize(), offer: offer(rules), play: play, sit: func(v *visit) shared {
		return &sharedMatch[O, S, M]{Mirror: room.NewMirror(rules), rules: rules, visit: v, table: table}
	}}
}

// sharedMatch implements turns.Room. What it is asked shows only when the room has told of it.
type sharedMatch[O record.Options[S], S record.State[S, M], M record.Move] struct {
	*room.Mirror[O, S, M]
	rules   room.Rules[O, S, M]
	visit   *visit
	table   *turns.Table[O, S, M]
	seating []turns.Seat
	round   int
}

var errNotNow = errors.New("this device may not do that now")

func (m *sharedMatch[O, S, M]) takeTable()          { m.table.Enter(m) }
func (m *sharedMatch[O, S, M]) Seats() []turns.Seat { return m.seating }
func (m *sharedMatch[O, S, M]) IsOwner() bool       { return m.visit.isOwner() }
func (m *sharedMatch[O, S, M]) Undo() error         { return m.direct(room.Undo(m.Revision())) }
func (m *sharedMatch[O, S, M]) Rematch() error      { return m.direct(room.Rematch(m.Revision())) }

func (m *sharedMatch[O, S, M]) Extend(move M) error { return m.direct(room.Extend(m.Revision(), move)) }

// Amend is refused: in a room, the lobby says who plays.
func (*sharedMatch[O, S, M]) Amend(O) error { return errors.ErrUnsupported }

func (m *sharedMatch[O, S, M]) canHandToComputer(seat int) bool {
	_, err := m.rules.WithComputer(m.Game().Options(), seat, true)
	return err == nil
}

func (m *sharedMatch[O, S, M]) direct(order room.Order) error {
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
	if before != nil && before != game && saves.Decided(before) && !saves.Decided(game) && round == view.Round {
		m.table.Slot.Unfile(seedless(before))
	}
	if before != game && game.State().Over() {
		m.table.Slot.File(seedless(game), m.seatsElsewhere()...)
	}
	if !slices.Equal(seating, m.seating) {
		events = []match.Event[S, M]{{Change: match.Opened}}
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
func seedless[O record.Options[S], S record.State[S, M], M record.Move](game *record.Record[O, S, M]) *record.Record[O, S, M] {
	same, err := record.New[O, S, M](game.Options(), 0)
	if err != nil {
		return game
	}
	for _, move := range game.Moves() {
		_ = same.Play(move) // it was legal before, and no turn-based rule reads the seed
	}
	same.Started, same.Help, same.Practice = game.Started, game.Help, game.Practice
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
