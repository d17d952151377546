package live

import (
	"fmt"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/schedule"
)

const (
	saveInterval = 3 * time.Second
	countFrom    = 3
	countTime    = 600 * time.Millisecond
	endingTime   = 900 * time.Millisecond
)

// Pilot is a game's own part of a run: it turns input into moves.
type Pilot[S, M any] interface {
	// Press and Swipe tell whether the direction was taken, which starts a waiting game.
	Press(S, grid.Direction) bool
	Swipe(S, grid.Direction) bool
	Release(grid.Direction)
	Tap()
	// Forget drops all input: after a pause, a release may never arrive.
	Forget()
	// Next returns the legal move for the coming step.
	Next(S) M
	// Stepped is told of each move made, and the state that it led to.
	Stepped(M, S)
}

// Config is all that a run takes from outside.
type Config[O record.Options[S], S State[S, M], M record.Move] struct {
	Pilot   Pilot[S, M]
	Watcher Watcher[O, S]
	Slot    *saves.Slot[O, S, M]
	Bests   *saves.Bests
	// Summarise gives a game the kind whose best score it competes for, or marks it as practice.
	Summarise func(*record.Record[O, S, M]) history.Entry
	Clock     schedule.Clock
	NewSeed   func() uint64
}

// Run is the one game in progress. It is used on its clock's goroutine only.
type Run[O record.Options[S], S State[S, M], M record.Move] struct {
	ticker[O, S]
	config  Config[O, S, M]
	game    *record.Record[O, S, M]
	savedAt time.Time
	// interlude is the countdown or the ending.
	interlude schedule.Stop
}

// NewRun returns a run with no game open.
func NewRun[O record.Options[S], S State[S, M], M record.Move](config Config[O, S, M]) *Run[O, S, M] {
	return &Run[O, S, M]{ticker: ticker[O, S]{clock: config.Clock, watcher: config.Watcher}, config: config}
}

// Game returns the open game, or nil. The caller must not change it.
func (r *Run[O, S, M]) Game() *record.Record[O, S, M] { return r.game }

// OpenSaved opens the player's own unfinished game, paused, and tells whether any game is now open.
func (r *Run[O, S, M]) OpenSaved() bool {
	slot := r.config.Slot
	if slot.Playing() != slot.Saved() {
		r.game = nil // practice stays in its own place
	}
	slot.PlayOwn()
	r.pickUp()
	return r.game != nil
}

// pickUp opens a game that another copy of the app has saved, rather than write over it.
func (r *Run[O, S, M]) pickUp() (changed bool) {
	slot := r.config.Slot
	slot.Refresh()
	switch saved := slot.Playing(); {
	case saved == r.game:
		return false
	case slot.CanGoOn(saved):
		r.open(Paused)
	case r.game == nil:
		return false
	case len(saved.Moves()) == 0:
		r.open(Waiting)
	default:
		r.open(Ended)
	}
	return true
}

// Start opens a new game, which waits for the first direction, or says what is wrong with the options.
func (r *Run[O, S, M]) Start(options O) error { return r.StartSeeded(options, r.config.NewSeed()) }

// StartSeeded is Start for a game whose chance events are given, as a challenge's are.
func (r *Run[O, S, M]) StartSeeded(options O, seed uint64) error {
	return r.start(options, seed, r.config.Slot.Replace)
}

// StartNext is Start for another try, which after practice leaves the player's own game alone.
func (r *Run[O, S, M]) StartNext(options O) error {
	return r.start(options, r.config.NewSeed(), r.config.Slot.StartNext)
}

func (r *Run[O, S, M]) start(options O, seed uint64, save func(*record.Record[O, S, M])) error {
	game, err := record.New[O, S, M](options, seed)
	if err != nil {
		return err
	}
	game.Practice = r.config.Summarise(game).Practice
	r.leave()
	save(game)
	r.open(Waiting)
	return nil
}

// PlayOn opens a copy of an unfinished game as practice, paused, and tells whether it could go on.
func (r *Run[O, S, M]) PlayOn(other *record.Record[O, S, M]) bool {
	if other.State().Over() || other.Full() {
		return false
	}
	game := other.Copy()
	game.Started, game.Practice = time.Time{}, true
	r.saveSteps()
	r.config.Slot.Replace(game)
	r.open(Paused)
	return true
}

// BringBack opens a kept game, paused, and tells whether it was there.
func (r *Run[O, S, M]) BringBack(name string) bool {
	r.leave()
	found := r.config.Slot.BringBack(name)
	if found {
		r.open(Paused)
	}
	return found
}

// Best returns the best of a kind of game. The player's unfinished game counts too, as it will if it is left.
func (r *Run[O, S, M]) Best(kind string) saves.Best {
	if left, exists := r.unfinished(); exists && left.Kind == kind {
		return r.config.Bests.With(left)
	}
	return r.config.Bests.Of(kind)
}

// unfinished returns what the player's own game has achieved so far, which is not a loss.
func (r *Run[O, S, M]) unfinished() (entry history.Entry, exists bool) {
	left := r.config.Slot.Saved()
	if left == nil || left.State().Over() || left.Practice {
		return entry, false
	}
	entry = r.config.Summarise(left)
	return history.Entry{Kind: entry.Kind, Score: entry.Score, Grade: entry.Grade}, true
}

// saveSteps saves a game that is left while it runs, which may be some seconds ahead of its file.
func (r *Run[O, S, M]) saveSteps() {
	if r.Ticking() {
		r.config.Slot.Save(r.game)
	}
}

// leave saves a game that is left unfinished, and counts its points.
func (r *Run[O, S, M]) leave() {
	r.saveSteps()
	r.config.Slot.Refresh()
	if left, exists := r.unfinished(); exists {
		r.config.Bests.Add(left)
	}
}

func (r *Run[O, S, M]) open(phase Phase) {
	r.game = r.config.Slot.Playing()
	r.now = Snapshot[O, S]{Options: r.game.Options(), State: r.game.State()}
	r.halt(phase)
}

func (r *Run[O, S, M]) halt(phase Phase) {
	r.interlude.Cancel()
	r.config.Pilot.Forget()
	if left, exists := r.unfinished(); exists && r.game == r.config.Slot.Saved() {
		r.now.NewBest = r.config.Bests.With(left) != r.config.Bests.Of(left.Kind)
	}
	r.rest(phase)
}

// Press tells that a direction's key went down.
func (r *Run[O, S, M]) Press(d grid.Direction) { r.steer(r.config.Pilot.Press, d) }

// Release tells that a direction's key came up.
func (r *Run[O, S, M]) Release(d grid.Direction) { r.config.Pilot.Release(d) }

// Swipe tells of a stroke on the board.
func (r *Run[O, S, M]) Swipe(d grid.Direction) { r.steer(r.config.Pilot.Swipe, d) }

// Tap tells of a tap on the board, which also resumes.
func (r *Run[O, S, M]) Tap() {
	r.config.Pilot.Tap()
	r.Resume()
}

func (r *Run[O, S, M]) steer(ask func(S, grid.Direction) bool, d grid.Direction) {
	if r.game == nil || !r.now.Phase.Steerable() {
		return
	}
	if r.now.Phase == Waiting {
		if changed := r.pickUp(); changed {
			return
		}
	}
	taken := ask(r.now.State, d)
	if taken && r.now.Phase == Waiting {
		r.begin()
	}
}

func (r *Run[O, S, M]) begin() {
	r.now.Phase, r.savedAt = Running, r.clock.Now()
	r.timer.start(r.clock, r)
	r.tell()
}

func (r *Run[O, S, M]) period() time.Duration { return r.now.State.StepDuration() }

func (r *Run[O, S, M]) step() {
	move := r.config.Pilot.Next(r.now.State)
	if err := r.game.Play(move); err != nil {
		panic(fmt.Sprintf("live: the pilot of %s chose an illegal move: %v", r.now.Options.Game(), err))
	}
	r.now.State = r.game.State()
	r.config.Pilot.Stepped(move, r.now.State)
	if r.now.State.Over() || r.game.Full() {
		r.finish()
		return
	}
	if now := r.clock.Now(); now.Sub(r.savedAt) >= saveInterval {
		r.savedAt = now
		r.config.Slot.Save(r.game)
	}
	r.tell()
}

func (r *Run[O, S, M]) finish() {
	r.timer.halt()
	r.config.Pilot.Forget()
	r.now.Phase = Ending
	if !r.game.Practice {
		r.now.NewBest = r.config.Bests.Add(r.config.Summarise(r.game))
	}
	r.config.Slot.Save(r.game)
	ended := r.clock.Now()
	r.interlude = r.clock.Frames(func() {
		if since := r.clock.Now().Sub(ended); since < endingTime {
			r.glide(min(1, float64(since)/float64(r.period())))
		} else {
			r.halt(Ended)
		}
	})
	r.tell()
	r.glide(0)
}

// Ticking tells whether the game runs, or is counting down to.
func (r *Run[O, S, M]) Ticking() bool { return r.now.Phase == Running || r.now.Phase == Countdown }

// Pause saves, and leaves nothing scheduled in any phase.
func (r *Run[O, S, M]) Pause() {
	switch {
	case r.now.Phase == Ending:
		r.halt(Ended)
	case r.Ticking():
		r.config.Slot.Save(r.game)
		r.halt(Paused)
	}
}

// Resume counts down, and then goes on from a pause. If another copy of the app
// has played since, it shows that game instead.
func (r *Run[O, S, M]) Resume() {
	if r.now.Phase != Paused {
		return
	}
	if changed := r.pickUp(); !changed {
		r.countDown(countFrom)
	}
}

func (r *Run[O, S, M]) countDown(count int) {
	if count == 0 {
		r.begin()
		return
	}
	r.now.Phase, r.now.Count = Countdown, count
	r.interlude = r.clock.After(countTime, func() { r.countDown(count - 1) })
	r.tell()
}
