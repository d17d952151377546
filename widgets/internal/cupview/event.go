package cupview

import (
	"reflect"
	"slices"
	"strings"

	"madang/gamecore/cup"
	"madang/gamecore/people"
	"madang/gamecore/room"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/turns"
	"madang/widgets/internal/words"
)

// event is one tournament. It turns what the organiser asks, and what a board reports, into saved changes.
type event struct {
	*Organiser
	sheet screen.Value[cup.Sheet]
	// game is nil for a tournament that is only watched, of which there is then no cup either.
	game *catalog.Game
	cup  cup.Cup
	// heard is the last state of a room's game that was reported.
	heard [2]int
	// isUnveiling is set until a new draw has been shown, and isCrowned once the podium has.
	isUnveiling, isCrowned bool
}

func (e *event) isRunHere() bool { return e.game != nil }
func (e *event) names() namer    { return namer{e.env, e.sheet.Now()} }

// playTitle names the button that puts a fixture on the board.
func (e *event) playTitle(tie cup.Tie) string {
	if e.isRunHere() {
		if f, _ := e.cup.Fixture(tie.Key); f.IsUnderWay() {
			return e.env.Say("cup.resume", e.names().sides(tie))
		}
	}
	return e.env.Say("cup.play", e.names().sides(tie))
}

// edit returns a tournament as changed, or says why it cannot be.
type edit func(cup.Cup) (cup.Cup, error)

// change saves before it shows, and tells whether the edit was possible.
func (e *event) change(edit edit) bool {
	fresh := e.shelf.Fresh(e.cup)
	after, err := edit(fresh)
	e.cup = fresh
	if err == nil {
		e.cup = after
		e.shelf.Save(after)
	}
	e.show()
	return err == nil
}

// show brings the draw up to date, here and in the room.
func (e *event) show() {
	sheet := e.cup.SheetAmong(e.present())
	if !reflect.DeepEqual(sheet, e.sheet.Now()) {
		e.sheet.Publish(sheet)
	}
	e.Rooms.ShowEvent(sheet)
}

// present returns those in the app's own room, and then the household.
func (o *Organiser) present() []people.Person {
	view, _ := o.Rooms.Owned()
	present := o.env.People.List().People
	for _, person := range view.Everyone() {
		present = slices.Insert(present, 0, person.Member())
	}
	return present
}

// correct is change, after a question that names the other fixtures that it resets.
func (e *event) correct(key string, edit edit) {
	env := e.env
	after, _ := edit(e.cup) // one that is refused resets nothing
	var lines []string
	for _, f := range e.cup.Resets(after, key) {
		tie, _ := e.sheet.Now().Tie(f.Key)
		lines = append(lines, "· "+e.names().stage(tie)+": "+e.names().pair(tie))
	}
	if len(lines) == 0 {
		e.change(edit)
		return
	}
	question := env.Say("cup.resets") + "\n" + strings.Join(lines, "\n")
	env.Ask(env.Say("cup.correct"), question, env.Say("cup.reset"), func() { e.change(edit) })
}

// play plays a fixture: in the app's room if it has one, and else round this screen.
func (e *event) play(key string) {
	if _, hasRoom := e.Rooms.Owned(); hasRoom {
		e.playInRoom(key)
		return
	}
	if isCalled := e.call(key); !isCalled {
		return
	}
	tag, listener := e.cup.Tag(), turns.Listener{Host: func() { e.moveToRoom(key) }}
	listener.Report = func(report cup.Report) {
		e.change(func(c cup.Cup) (cup.Cup, error) {
			if c.Tag() != tag { // another copy of the app has called another game
				return c, cup.ErrNotDue
			}
			return c.WithReport(report)
		})
	}
	if err := e.game.Fixtures.Open(e.cup, listener); err != nil {
		e.settleUnplayed(key, err)
		return
	}
	game, title := e.game, e.names().called()
	e.env.Push(func(p *screen.Page) {
		game.Play(p)
		p.Title = title
	})
}

func (e *event) call(key string) bool {
	isCalled := e.change(func(c cup.Cup) (cup.Cup, error) { return c.WithCalled(key) })
	if tie, _ := e.sheet.Now().Tie(key); isCalled && tie.Deciding {
		e.env.Sound(sound.Roar)
	}
	return isCalled
}

// moveToRoom leaves a fixture's board, and goes on in a room with it or with the next.
func (e *event) moveToRoom(key string) {
	e.env.Pop()
	switch due := e.sheet.Now().Due; {
	case slices.Contains(due, key):
		e.playInRoom(key)
	case len(due) > 0:
		e.playInRoom(due[0])
	}
}

func (e *event) playInRoom(key string) {
	if isCalled := e.call(key); !isCalled {
		return
	}
	view, hasRoom := e.Rooms.Owned()
	if hasRoom && view.Fixture == e.cup.Tag() && view.Turn != nil {
		e.Rooms.Return()
		return
	}
	opening, err := e.game.Fixtures.Opening(e.cup, e.present())
	if err != nil {
		e.settleUnplayed(key, err)
		return
	}
	sheet := e.sheet.Now()
	opening.Event, opening.Fixture = &sheet, e.cup.Tag()
	e.env.Store.Flush() // or a kill could leave the room with a game that the tournament never called
	e.Rooms.Host(opening)
}

// settleUnplayed draws lots where a game has no place for two computers, and otherwise says what is wrong.
func (e *event) settleUnplayed(key string, cause error) {
	env, seats := e.env, e.cup.Called.Seats
	if slices.ContainsFunc([]people.Side{e.cup.Entrants[seats[0]], e.cup.Entrants[seats[1]]}, people.Side.IsPerson) {
		env.Tell(env.Say("cup.title"), env.Say("cup.cannot-play", words.With{"Cause": cause.Error()}))
		return
	}
	e.change(func(c cup.Cup) (cup.Cup, error) { return c.WithLots(key, env.Rand) })
	tie, _ := e.sheet.Now().Tie(key)
	env.Tell(e.names().pair(tie), env.Say("cup.lots", words.With{"Name": e.names().team(tie.Winner)}))
}

// follow takes in the game of the app's own room, and keeps the room's sheet up to date.
func (e *event) follow(view room.View) {
	if state := [2]int{view.Round, view.Revision}; view.Fixture != "" && state != e.heard {
		e.heard = state
		e.change(func(c cup.Cup) (cup.Cup, error) {
			report, err := e.game.Fixtures.ReportRoom(view)
			if err != nil || view.Fixture != c.Tag() {
				return c, cup.ErrNotDue
			}
			if len(view.Moves) > 0 {
				c = c.WithRecruits(view.Sides())
			}
			return c.WithReport(report)
		})
	}
	e.show()
}
