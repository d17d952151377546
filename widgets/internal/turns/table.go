// Package turns puts a turn-based match on screen. It queues the match's events,
// and shows them in order at the pace of their animations.
package turns

import (
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/match"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/schedule"
	"madang/gamecore/turnbased"
	"madang/widgets/internal/screen"
)

// Presenter is a game's own part of showing a match.
type Presenter[O record.Options[S], S record.State[S, M], M record.Move] interface {
	// Rest shows a game as it stands, with nothing moving.
	Rest(game *record.Record[O, S, M])
	// Scenes returns how a move is shown. They end with the game, as the move left it, at rest.
	Scenes(move match.Event[O, S, M]) []Scene
	// Beat returns how long a computer waits, so that what is now shown can be taken in.
	Beat() time.Duration
}

// Table is a match on screen.
type Table[O record.Options[S], S record.State[S, M], M record.Move] struct {
	// TimeLeft is what a timed game has left, in whole seconds.
	TimeLeft screen.Value[time.Duration]
	// Changes counts the events, for a screen that lies over the game.
	Changes screen.Value[int]

	env   *screen.Env
	rules turnbased.Definition[O, S, M]
	// match is the table's own, or while there is a listener that of a tournament's fixture.
	match, own *match.Match[O, S, M]
	listener   *Listener
	// remote is set while a room's match is shown in place of the local one.
	remote     Remote[O, S, M]
	presenter  Presenter[O, S, M]
	queue      queue
	nextSecond schedule.Stop
	// inView is set between Enter and Leave.
	inView bool
	// isStale is set when a game has been opened since the page was built.
	isStale bool
}

// NewTable returns a table whose games are kept nowhere.
func NewTable[O record.Options[S], S record.State[S, M], M record.Move](
	env *screen.Env, rules turnbased.Definition[O, S, M], presenter Presenter[O, S, M],
) *Table[O, S, M] {
	return tableFor(env, newMatch(env, rules), presenter)
}

func newMatch[O record.Options[S], S record.State[S, M], M record.Move](
	env *screen.Env, rules turnbased.Definition[O, S, M],
) *match.Match[O, S, M] {
	return match.New(rules, match.Config{Clock: env.Clock, NewSeed: env.NewSeed, Rand: env.Rand})
}

func tableFor[O record.Options[S], S record.State[S, M], M record.Move](
	env *screen.Env, m *match.Match[O, S, M], presenter Presenter[O, S, M],
) *Table[O, S, M] {
	t := &Table[O, S, M]{env: env, rules: m.Rules(), match: m, own: m, presenter: presenter}
	t.TimeLeft = screen.NewValue[time.Duration](0)
	t.Changes = screen.NewValue(0)
	t.queue = queue{clock: env.Clock, emptied: func() { t.match.Postpone(presenter.Beat()) }}
	m.Watch(t.watch)
	return t
}

func (t *Table[O, S, M]) watch(event match.Event[O, S, M]) {
	t.followClock()
	t.Changes.Publish(t.Changes.Now() + 1)
	switch {
	case event.Change == match.Hinted, event.Change == match.Clocked:
	case event.Change != match.Moved && event.Change != match.Undone: // its sides, or its board, may not fit the page
		t.isStale = true
		t.queue.drop()
		if t.inView {
			t.env.Rebuild()
		}
	case !t.inView:
		t.rest()
	case event.Change == match.Undone || t.queue.isLong():
		t.rest()
		t.match.Postpone(t.presenter.Beat())
	default:
		t.queue.add(t.presenter.Scenes(event))
		t.match.Postpone(t.queue.length() + t.presenter.Beat())
	}
}

func (t *Table[O, S, M]) rest() {
	t.queue.drop()
	if !t.isStale {
		t.presenter.Rest(t.Game())
	}
}

// Game returns the open game, which may be ahead of what is shown.
func (t *Table[O, S, M]) Game() *record.Record[O, S, M] { return t.playing().Game() }

// SetOut opens a game as it stands.
func (t *Table[O, S, M]) SetOut(game *record.Record[O, S, M]) { t.match.Open(game) }

// The match's refusals need no word below: a screen offers only what is allowed, and
// a game that another copy of the app has changed is opened in front of the player.

// Rematch opens the game that follows a finished one. What follows a fixture is for its draw to say.
func (t *Table[O, S, M]) Rematch() {
	if t.IsFixture() {
		t.env.Pop()
		return
	}
	_ = t.playing().Rematch()
}

// Undo goes back to before a person's last choice.
func (t *Table[O, S, M]) Undo() { _ = t.playing().Undo() }

// HostMove plays a move that is made for everyone, such as a referee's.
func (t *Table[O, S, M]) HostMove(move M) { _ = t.playing().HostMove(move) }

// Reseat changes who plays the local game. In a room, the lobby does that.
func (t *Table[O, S, M]) Reseat(wanted []people.Side) {
	if options, err := turnbased.Reseated(t.rules, t.match.Game(), wanted); err == nil {
		_ = t.match.Amend(options)
	}
}

// NoteHint marks the game as played with the coach's help.
func (t *Table[O, S, M]) NoteHint() { t.match.NoteHint() }

// Move plays for the person in turn, and tells whether that was allowed.
func (t *Table[O, S, M]) Move(move M) bool { return t.act(match.Action[M]{Move: move}) }

// Throw throws for the person in turn, and tells whether that was allowed.
func (t *Table[O, S, M]) Throw() bool { return t.act(match.Action[M]{Throw: true}) }

// act waits for the queue, as nobody can answer a move that they have not seen.
func (t *Table[O, S, M]) act(action match.Action[M]) bool {
	action.Seat, action.Revision = t.rules.Turn(t.Game().State()), t.playing().Revision()
	if t.queue.isBusy() || t.rules.IsComputer(t.Game().Options(), action.Seat) {
		return false
	}
	return t.playing().Act(action) == nil
}

// Hurry shows at once all that is queued, and tells whether there was anything.
func (t *Table[O, S, M]) Hurry() bool { return t.queue.hurry() }

// Fill gives a page what every turn-based game's has. The game waits while the page is not on top.
func (t *Table[O, S, M]) Fill(p *screen.Page) {
	p.Title, p.Awake = t.env.Say(t.Game().Options().Game()+".title"), true
	if t.isStale {
		t.isStale = false
		t.rest()
	}
	p.Hurry = func() { t.Hurry() }
	p.Enter = func() {
		if t.isStale {
			t.env.Rebuild()
			return
		}
		t.inView = true
		t.rest() // a sheet may have changed a setting
		if t.remote == nil {
			t.match.Resume(t.presenter.Beat())
		}
		t.followClock()
	}
	p.Leave = func() {
		t.inView = false
		t.match.Pause()
		if t.remote == nil {
			t.match.NoteTime()
		}
		t.followClock()
		t.rest()
	}
}

// InView tells whether the game's page is on top.
func (t *Table[O, S, M]) InView() bool { return t.inView }

// IsStale tells whether another game has been opened under a sheet.
func (t *Table[O, S, M]) IsStale() bool { return t.isStale }

// ShareItem returns the menu item that shares the open game.
func (t *Table[O, S, M]) ShareItem() screen.MenuItem { return screen.ShareItem(t.env, t.Game) }

// Key acts on the keys that the turn-based games have in common, and tells whether this was one.
func (t *Table[O, S, M]) Key(key screen.Key, hint func(), setUp screen.Screen) bool {
	switch key.Name {
	case fyne.KeyU, fyne.KeyBackspace:
		t.Undo()
	case fyne.KeyH:
		if t.remote == nil {
			hint()
		}
	case fyne.KeyN:
		t.NewGameItem(setUp).Do()
	default:
		return false
	}
	return true
}
