// Package turns puts a turn-based match on screen. It queues the match's events,
// and shows them in order at the pace of their animations.
package turns

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/widgets/internal/screen"
)

// Presenter is a game's own part of showing a match.
type Presenter[O record.Options[S], S record.State[S, M], M record.Move] interface {
	// Rest shows a game as it stands, with nothing moving.
	Rest(game *record.Record[O, S, M])
	// Scenes returns how a move is shown. They end with the game, given as the move left it, at rest.
	Scenes(move match.Event[S, M], game *record.Record[O, S, M]) []Scene
	// Beat returns how long a computer waits, so that what is now shown can be taken in.
	Beat() time.Duration
}

// Table is a match and its place on screen. It implements screen.Progress.
type Table[O record.Options[S], S record.State[S, M], M record.Move] struct {
	Slot *saves.Slot[O, S, M]

	env   *screen.Env
	flow  match.Flow[O, S, M]
	match *match.Match[O, S, M]
	// room is set while a room's match is shown in place of the local one.
	room      Room[O, S, M]
	presenter Presenter[O, S, M]
	queue     queue
	// inView is set between Enter and Leave.
	inView bool
	// isStale is set when a game has been opened since the page was built.
	isStale bool
}

// NewTable returns a table with no game open.
func NewTable[O record.Options[S], S record.State[S, M], M record.Move](
	env *screen.Env, flow match.Flow[O, S, M], slot *saves.Slot[O, S, M], presenter Presenter[O, S, M],
) *Table[O, S, M] {
	t := &Table[O, S, M]{Slot: slot, env: env, flow: flow, presenter: presenter}
	t.queue = queue{clock: env.Clock, emptied: func() { t.match.Postpone(presenter.Beat()) }}
	t.match = match.New(match.Config[O, S, M]{Flow: flow, Slot: slot, Clock: env.Clock, NewSeed: env.NewSeed, Whims: env.Whims})
	t.match.Watch(t.watch)
	return t
}

func (t *Table[O, S, M]) watch(event match.Event[S, M]) {
	switch {
	case event.Change == match.Opened: // its sides, or its board, may not fit the page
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
		t.queue.add(t.presenter.Scenes(event, t.Game().Prefix(event.Moves)))
		t.match.Postpone(t.queue.length() + t.presenter.Beat())
	}
}

func (t *Table[O, S, M]) rest() {
	t.queue.drop()
	if !t.isStale {
		t.presenter.Rest(t.Game())
	}
}

// Game returns the open game, which may be ahead of what is shown. The caller must not change it.
func (t *Table[O, S, M]) Game() *record.Record[O, S, M] { return t.playing().Game() }

// Unfinished implements screen.Progress.
func (t *Table[O, S, M]) Unfinished() bool { return t.Slot.Unfinished() }

// Open implements screen.Progress.
func (t *Table[O, S, M]) Open() {
	t.leaveRoom()
	if !t.match.OpenSaved() {
		t.Start(t.Slot.Options())
	}
}

// CanBringBack implements screen.Progress.
func (t *Table[O, S, M]) CanBringBack() bool { return t.Slot.Replaced() != nil }

// The match's refusals need no word below: a screen offers only what is allowed, and
// a game that another copy of the app has changed is opened in front of the player.

// BringBack implements screen.Progress.
func (t *Table[O, S, M]) BringBack() {
	t.leaveRoom()
	_ = t.match.BringBack()
}

// Rematch opens the game that follows a finished one.
func (t *Table[O, S, M]) Rematch() { _ = t.playing().Rematch() }

// Undo goes back to before a person's last choice.
func (t *Table[O, S, M]) Undo() { _ = t.playing().Undo() }

// Extend plays a move that is the whole table's, such as a referee's.
func (t *Table[O, S, M]) Extend(move M) { _ = t.playing().Extend(move) }

// Amend changes who plays the open game.
func (t *Table[O, S, M]) Amend(options O) { _ = t.playing().Amend(options) }

// Start opens a new game. The options must be valid.
func (t *Table[O, S, M]) Start(options O) {
	t.leaveRoom()
	if err := t.match.Start(options); err != nil {
		panic(fmt.Sprintf("turns: a screen offered invalid options for %s: %v", options.Game(), err))
	}
}

// PlayOn opens the first moves of a game that was reviewed, and so played with the coach's help.
func (t *Table[O, S, M]) PlayOn(other *record.Record[O, S, M], moves int) {
	t.leaveRoom()
	if t.match.PlayOn(other, moves) == nil {
		t.match.NoteHint()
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
	action.Seat, action.Revision = t.flow.Turn(t.Game().State()), t.playing().Revision()
	if t.queue.isBusy() || t.flow.IsComputer(t.Game().Options(), action.Seat) {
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
		if t.room == nil {
			t.match.Resume(t.presenter.Beat())
		}
	}
	p.Leave = func() {
		t.inView = false
		t.match.Pause()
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
		if t.room == nil {
			hint()
		}
	case fyne.KeyN:
		t.env.Push(setUp)
	default:
		return false
	}
	return true
}
