package turns

import (
	"encoding/json"

	"madang/gamecore/cup"
	"madang/gamecore/cup/umpire"
	"madang/gamecore/match"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/widgets/internal/screen"
)

// Fixtures is a game's own part of a tournament.
type Fixtures interface {
	// Rules is the sheet that changes what Options returns, and Summary names such options.
	Rules(*screen.Page)
	Options() json.RawMessage
	Summary(options json.RawMessage) string
	// Open puts the game that was called on the table, and leaves the player's own game alone.
	Open(cup.Cup, Listener) error
	// Opening is Open for a room with some people in it, and ReportRoom says how the game goes there.
	Opening(c cup.Cup, present []people.Person) (room.Opening, error)
	ReportRoom(room.View) (cup.Report, error)
}

// Listener is the tournament, as a table knows it.
type Listener struct {
	Report func(cup.Report)
	// Host moves the game to a room.
	Host func()
}

// FixtureSetUp is what a tournament needs of a game's own screens.
type FixtureSetUp[O any] struct {
	Summary func(O) string
	Rules   screen.Screen
	// Single, unless nil, takes from the remembered options what the tournament decides itself.
	Single func(O) O
}

// NewFixtures plays a tournament's games at a table.
func NewFixtures[O record.Options[S], S record.State[S, M], M record.Move](
	table *SavedTable[O, S, M], setUp FixtureSetUp[O],
) Fixtures {
	return fixtures[O, S, M]{table, setUp, umpire.Umpire[O, S, M]{Rules: table.rules}}
}

type fixtures[O record.Options[S], S record.State[S, M], M record.Move] struct {
	table  *SavedTable[O, S, M]
	setUp  FixtureSetUp[O]
	umpire umpire.Umpire[O, S, M]
}

func (f fixtures[O, S, M]) Rules(p *screen.Page) { f.setUp.Rules(p) }

func (f fixtures[O, S, M]) Options() json.RawMessage {
	options := f.table.rules.Follow(nil, f.table.Slot.Options(), false)
	if f.setUp.Single != nil {
		options = f.setUp.Single(options)
	}
	options, _ = f.table.rules.WithSides(options, make([]people.Side, 2)) // any game takes two people
	return room.Encode(options)
}

func (f fixtures[O, S, M]) Summary(options json.RawMessage) string {
	game, err := room.Replay[O, S, M](options, 0, nil)
	if err != nil { // playing a fixture says why
		return ""
	}
	return f.setUp.Summary(game.Options())
}

func (f fixtures[O, S, M]) Open(c cup.Cup, listener Listener) error {
	t := f.table
	game, err := f.umpire.Game(c, t.env.People.List().People, t.env.NewSeed(), t.env.Clock.Now())
	if err != nil {
		return err
	}
	played := newMatch(t.env, t.rules)
	played.Open(game)
	played.Watch(func(e match.Event[O, S, M]) {
		if t.rules.Decided(e.Before.State()) || t.rules.Decided(e.After.State()) {
			t.Slot.File(e.After, nil)
		}
		if report, err := f.umpire.Report(e.After); err == nil { // a game that was started can be encoded
			listener.Report(report)
		}
		t.watch(e)
	})
	t.match.Pause()
	t.match, t.remote, t.listener = played, nil, &listener
	t.isStale = true
	return nil
}

func (f fixtures[O, S, M]) Opening(c cup.Cup, present []people.Person) (room.Opening, error) {
	game, err := f.umpire.Game(c, present, 0, f.table.env.Clock.Now())
	if err != nil {
		return room.Opening{}, err
	}
	return room.OpeningOf(game), nil
}

func (f fixtures[O, S, M]) ReportRoom(v room.View) (cup.Report, error) {
	return f.umpire.ReportRoom(v, f.table.env.Rand.Uint64())
}

// IsFixture tells whether the open game is a tournament's, whose draw is the screen below.
func (t *Table[O, S, M]) IsFixture() bool {
	if t.remote != nil {
		return t.remote.IsFixture()
	}
	return t.listener != nil
}

// Again returns what the button that calls Rematch says, and whether this device may press it.
func (t *Table[O, S, M]) Again() (title string, allowed bool) {
	if t.IsFixture() {
		return t.env.Say("cup.to-draw"), true
	}
	return t.env.Say("app.again"), !t.RemoteSeats().IsGuest
}
