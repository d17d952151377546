package live

import (
	"fmt"
	"time"

	"madang/gamecore/record"
	"madang/gamecore/schedule"
)

const fastestPlayback = 16

// Playback plays a record on a copy of its own, so it saves nothing and sets no score.
type Playback[O record.Options[S], S State[S, M], M record.Move] struct {
	ticker[O, S]
	whole, shown *record.Record[O, S, M]
	speed        int
	// held tells that the viewer stopped it, so that Resume leaves it still.
	held bool
}

// NewPlayback returns a playback that is paused at a game's start.
func NewPlayback[O record.Options[S], S State[S, M], M record.Move](
	clock schedule.Clock, watcher Watcher[O, S], game *record.Record[O, S, M],
) *Playback[O, S, M] {
	p := &Playback[O, S, M]{ticker: ticker[O, S]{clock: clock, watcher: watcher}, whole: game, speed: 1}
	p.seek(0)
	return p
}

func (p *Playback[O, S, M]) position() int { return len(p.shown.Moves()) }

// length stops at the limit of moves, which a stored game may have passed.
func (p *Playback[O, S, M]) length() int {
	return min(len(p.whole.Moves()), p.whole.Options().MostMoves())
}

// Percent returns how much of the game has been played.
func (p *Playback[O, S, M]) Percent() int { return 100 * p.position() / max(1, p.length()) }

// Speed returns how many times faster than life it plays.
func (p *Playback[O, S, M]) Speed() int { return p.speed }

func (p *Playback[O, S, M]) period() time.Duration {
	return p.now.State.StepDuration() / time.Duration(p.speed)
}

func (p *Playback[O, S, M]) step() {
	if p.position() == p.length() {
		p.Pause()
		return
	}
	if err := p.shown.Play(p.whole.Moves()[p.position()]); err != nil {
		panic(fmt.Sprintf("live: the rules of %s refused what they once allowed: %v", p.now.Options.Game(), err))
	}
	p.now.State = p.shown.State()
	p.tell()
}

// Pause leaves nothing scheduled.
func (p *Playback[O, S, M]) Pause() {
	if p.position() == p.length() {
		p.rest(Ended)
	} else {
		p.rest(Paused)
	}
}

// Resume goes on from a pause that was not the viewer's own.
func (p *Playback[O, S, M]) Resume() {
	if p.now.Phase == Paused && !p.held {
		p.now.Phase = Running
		p.timer.start(p.clock, p)
		p.tell()
	}
}

// Toggle stops or goes on, and at the end starts over.
func (p *Playback[O, S, M]) Toggle() {
	p.held = p.now.Phase == Running
	if p.now.Phase == Ended {
		p.seek(0)
	}
	p.Pause()
	p.Resume()
}

func (p *Playback[O, S, M]) seek(position int) {
	p.shown = p.whole.Prefix(min(position, p.length()))
	p.now.Options, p.now.State = p.shown.Options(), p.shown.State()
	p.Pause()
}

// Skip jumps by tenths of the game.
func (p *Playback[O, S, M]) Skip(tenths int) {
	tenth := (p.length() + 9) / 10
	p.seek(p.position() + tenths*tenth)
	p.Resume()
}

// Faster doubles the speed, and after the fastest returns to life's.
func (p *Playback[O, S, M]) Faster() {
	p.speed *= 2
	if p.speed > fastestPlayback {
		p.speed = 1
	}
	p.tell()
}
