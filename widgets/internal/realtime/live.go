package realtime

import (
	"fmt"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
)

const (
	saveInterval = 3 * time.Second
	countFrom    = 3
	countTime    = 600 * time.Millisecond
	endingTime   = 900 * time.Millisecond
)

// Pilot is a game's own part of a live game: it turns input into moves.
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

// Live is the one game in progress. It is the only caller of the rules.
type Live[O record.Options[S], S State[S, M], M record.Move] struct {
	stage[O, S]
	Slot  *screen.Slot[O, S, M]
	Bests *Bests

	pilot     Pilot[S, M]
	summarise func(*record.Record[O, S, M]) history.Entry
	opened    bool
	savedAt   time.Time
	counting  clock.Stop
	ending    clock.Tween
}

// NewLive returns a live game that reads nothing until it is used. The kind
// that summarise gives a finished game names the best score that it competes for.
func NewLive[O record.Options[S], S State[S, M], M record.Move](
	env *screen.Env, pilot Pilot[S, M], defaults func() O, summarise func(*record.Record[O, S, M]) history.Entry,
) *Live[O, S, M] {
	return &Live[O, S, M]{
		stage: newStage[O, S](env), pilot: pilot, summarise: summarise,
		Slot: screen.NewSlot(env, defaults, summarise), Bests: NewBests(env.Store, defaults().Game()),
	}
}

// Now returns the game as it stands. At first that is the saved game, paused, or else a new one.
func (l *Live[O, S, M]) Now() Snapshot[O, S] {
	switch {
	case l.opened:
	case l.Slot.Unfinished():
		l.open(Paused)
	default:
		l.Start(l.Slot.Options())
	}
	return l.now
}

// Start replaces the game with a new one, which waits for the first direction.
func (l *Live[O, S, M]) Start(options O) {
	l.Slot.Start(options)
	l.open(Waiting)
}

// Again starts a new game with the options of this one.
func (l *Live[O, S, M]) Again() { l.Start(l.now.Options) }

// Refresh publishes the game again, after the pilot has changed.
func (l *Live[O, S, M]) Refresh() { l.publish() }

func (l *Live[O, S, M]) open(phase Phase) {
	l.counting.Cancel()
	l.ending.Cancel()
	l.pilot.Forget()
	game := l.Slot.Game()
	l.opened, l.now = true, Snapshot[O, S]{Options: game.Options(), State: game.State()}
	l.rest(phase)
}

func (l *Live[O, S, M]) press(d grid.Direction) { l.steer(l.pilot.Press, d) }
func (l *Live[O, S, M]) swipe(d grid.Direction) { l.steer(l.pilot.Swipe, d) }

func (l *Live[O, S, M]) steer(ask func(S, grid.Direction) bool, d grid.Direction) {
	if l.now.Phase.Steerable() && ask(l.now.State, d) && l.now.Phase == Waiting {
		l.run()
	}
}

func (l *Live[O, S, M]) tap() {
	l.pilot.Tap()
	l.resume()
}

func (l *Live[O, S, M]) run() {
	l.now.Phase, l.savedAt = Running, l.env.Clock.Now()
	l.timer.start(l.env.Clock, l)
	l.publish()
}

func (l *Live[O, S, M]) period() time.Duration { return l.now.State.StepDuration() }

func (l *Live[O, S, M]) step() {
	game, move := l.Slot.Game(), l.pilot.Next(l.now.State)
	if err := game.Play(move); err != nil {
		panic(fmt.Sprintf("realtime: the pilot of %s chose an illegal move: %v", game.Options().Game(), err))
	}
	l.now.State = game.State()
	l.pilot.Stepped(move, l.now.State)
	if l.now.State.Over() {
		l.finish()
		return
	}
	if now := l.env.Clock.Now(); now.Sub(l.savedAt) >= saveInterval {
		l.savedAt = now
		l.Slot.Save()
	}
	l.publish()
}

func (l *Live[O, S, M]) finish() {
	l.timer.halt()
	l.pilot.Forget()
	l.now.Phase, l.now.NewBest = Ending, l.Bests.Add(l.summarise(l.Slot.Game()))
	l.Slot.Finish()
	l.publish()
	periods := float64(endingTime) / float64(l.period())
	l.ending.Start(l.env.Clock, endingTime,
		func(progress float64) { l.glide(min(1, progress*periods)) },
		func() { l.rest(Ended) })
}

func (l *Live[O, S, M]) ticking() bool { return l.now.Phase == Running || l.now.Phase == Countdown }

// pause leaves nothing scheduled, in any phase.
func (l *Live[O, S, M]) pause() {
	l.ending.Hurry()
	if l.ticking() {
		l.Slot.Save()
		l.open(Paused)
	}
}

func (l *Live[O, S, M]) resume() {
	if l.now.Phase == Paused {
		l.countDown(countFrom)
	}
}

func (l *Live[O, S, M]) togglePause() {
	if l.now.Phase == Paused {
		l.resume()
	} else {
		l.pause()
	}
}

func (l *Live[O, S, M]) countDown(count int) {
	if count == 0 {
		l.run()
		return
	}
	l.now.Phase, l.now.count = Countdown, count
	l.env.Sound(sound.Tick)
	l.counting = l.env.Clock.After(countTime, func() { l.countDown(count - 1) })
	l.publish()
}
