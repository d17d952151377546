package together

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/teams"
	"madang/widgets/internal/turns"
)

// Game is a game's own part of a room.
type Game struct {
	name        string
	seats       teams.Seats
	offer       offered
	play, rules screen.Screen
	file        client.Filer
	sit         func(*visit) shared
	// first returns the game as its set-up stands, between some sides.
	first func([]people.Side) (room.Opening, error)
}

// SetUp is what a lobby needs of a game's own screens.
type SetUp[O any] struct {
	Seats teams.Seats
	// Summary names a game and its rules, in one line and perhaps a smaller one.
	Summary func(O) (summary, detail string)
	// Rules is the sheet that changes the remembered rules.
	Rules screen.Screen
}

// shared is a room's match, of any game.
type shared interface {
	hear(room.View) error
	// takeTable puts the match on its game's table.
	takeTable()
	summary() (summary, detail string)
	// next returns a game by the same rules between some sides, which is the rematch if there is a result.
	next([]people.Side) (room.Opening, error)
	// hasRulesOf tells whether an opening between the same sides would change nothing.
	hasRulesOf(room.Opening) bool
}

// NewGame describes a game by its table, and the screen that shows that.
func NewGame[O record.Options[S], S record.State[S, M], M record.Move](
	table *turns.SavedTable[O, S, M], play screen.Screen, setUp SetUp[O],
) *Game {
	rules := table.Rules()
	return &Game{
		name: rules.Defaults().Game(), seats: setUp.Seats, offer: offer(rules), play: play, rules: setUp.Rules,
		file: client.NewFiler(rules, table.Slot, rand.Uint64()),
		sit: func(v *visit) shared {
			return &sharedMatch[O, S, M]{Mirror: client.NewMirror(rules), visit: v, table: table, setUp: setUp}
		},
		first: func(sides []people.Side) (room.Opening, error) {
			return client.Between(rules, rules.Follow(nil, table.Slot.Options(), false), sides)
		},
	}
}

// sharedMatch implements turns.Remote. What it is asked shows only when the room has told of it.
type sharedMatch[O record.Options[S], S record.State[S, M], M record.Move] struct {
	*client.Mirror[O, S, M]
	visit   *visit
	table   *turns.SavedTable[O, S, M]
	setUp   SetUp[O]
	seating []turns.Seat
	// timeLeft is as the room last told, and runningSince when that was, unless its clock stands.
	timeLeft     time.Duration
	runningSince time.Time
}

var errNotNow = errors.New("this device may not do that now")

func (m *sharedMatch[O, S, M]) takeTable()          { m.table.Enter(m) }
func (m *sharedMatch[O, S, M]) Seats() []turns.Seat { return m.seating }
func (m *sharedMatch[O, S, M]) IsOwner() bool       { return m.visit.isOwner() }
func (m *sharedMatch[O, S, M]) IsFixture() bool     { return m.visit.view().Fixture != "" }
func (m *sharedMatch[O, S, M]) Undo() error         { return m.direct(client.Undo(m.Revision())) }
func (m *sharedMatch[O, S, M]) Rematch() error      { return m.direct(client.Rematch(m.Revision())) }

func (m *sharedMatch[O, S, M]) summary() (string, string) { return m.setUp.Summary(m.Game().Options()) }

func (m *sharedMatch[O, S, M]) TimeLeft() (time.Duration, bool) {
	left := m.timeLeft
	if !m.runningSince.IsZero() {
		left -= m.visit.env.Clock.Now().Sub(m.runningSince)
	}
	return max(0, left), m.timeLeft > 0
}

func (m *sharedMatch[O, S, M]) HostMove(move M) error {
	return m.direct(client.HostMove(m.Revision(), record.Word(move)))
}

func (m *sharedMatch[O, S, M]) next(sides []people.Side) (room.Opening, error) {
	return client.Next(m.table.Rules(), m.Game(), sides)
}

func (m *sharedMatch[O, S, M]) hasRulesOf(opening room.Opening) bool {
	rules := m.table.Rules()
	present, _ := client.Between(rules, rules.Follow(nil, m.Game().Options(), false), m.visit.view().Sides())
	return bytes.Equal(present.Options, opening.Options)
}

func (m *sharedMatch[O, S, M]) direct(order client.Order) error {
	if !m.IsOwner() {
		return errNotNow
	}
	m.visit.order(order)
	return nil
}

func (m *sharedMatch[O, S, M]) Act(action match.Action[M]) error {
	v := m.visit
	order, token, allowed := v.ticket.Acting(v.view(), client.Word(action))
	if !allowed || m.seating[action.Seat].Elsewhere {
		return errNotNow
	}
	v.send(token, order)
	return nil
}

func (m *sharedMatch[O, S, M]) hear(view room.View) error {
	before, seating := m.Game(), m.seating
	events, err := m.Hear(view)
	if err != nil {
		return err
	}
	m.timeLeft = time.Duration(view.TimeLeft) * time.Millisecond
	m.runningSince = time.Time{}
	if !view.Lobby && !view.HostQuit {
		m.runningSince = m.visit.env.Clock.Now()
	}
	m.seating = m.seatingOf(view)
	if len(events) == 0 && !slices.Equal(seating, m.seating) {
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
		isHere := m.visit.ticket.Plays(view, i) || i == m.visit.actingFor
		seating[i].Elsewhere = seat.StandIn || seat.Computer == "" && !isHere
		if len(seat.People) > 0 {
			seating[i].Guest = seat.People[0].Name
		}
	}
	return seating
}
