package realtime

import (
	"fmt"
	"time"

	"madang/gamecore/record"
	"madang/widgets/internal/screen"
)

const fastestPlayback = 16

// playback plays a record on a copy of its own, so it saves nothing and sets no score.
type playback[O record.Options[S], S State[S, M], M record.Move] struct {
	stage[O, S]
	whole, shown *record.Record[O, S, M]
	speed        int
	// held tells that the viewer stopped it, so it stays still when its screen comes back.
	held bool
}

func newPlayback[O record.Options[S], S State[S, M], M record.Move](env *screen.Env, whole *record.Record[O, S, M]) *playback[O, S, M] {
	p := &playback[O, S, M]{stage: newStage[O, S](env), whole: whole, speed: 1}
	p.seek(0)
	return p
}

func (p *playback[O, S, M]) position() int { return len(p.shown.Moves()) }
func (p *playback[O, S, M]) length() int   { return len(p.whole.Moves()) }

func (p *playback[O, S, M]) period() time.Duration {
	return p.now.State.StepDuration() / time.Duration(p.speed)
}

func (p *playback[O, S, M]) step() {
	if p.position() == p.length() {
		p.pause()
		return
	}
	if err := p.shown.Play(p.whole.Moves()[p.position()]); err != nil {
		panic(fmt.Sprintf("realtime: the rules of %s refused what they once allowed: %v", p.now.Options.Game(), err))
	}
	p.now.State = p.shown.State()
	p.publish()
}

func (p *playback[O, S, M]) pause() {
	if p.position() == p.length() {
		p.rest(Ended)
	} else {
		p.rest(Paused)
	}
}

func (p *playback[O, S, M]) resume() {
	if p.now.Phase == Paused && !p.held {
		p.now.Phase = Running
		p.timer.start(p.env.Clock, p)
		p.publish()
	}
}

// toggle stops or goes on, and at the end starts over.
func (p *playback[O, S, M]) toggle() {
	p.held = p.now.Phase == Running
	if p.now.Phase == Ended {
		p.seek(0)
	}
	p.pause()
	p.resume()
}

func (p *playback[O, S, M]) seek(position int) {
	p.shown = p.whole.Prefix(position)
	p.now.Options, p.now.State = p.shown.Options(), p.shown.State()
	p.pause()
}

// skip jumps by tenths of the game.
func (p *playback[O, S, M]) skip(tenths int) {
	p.seek(p.position() + tenths*(p.length()+9)/10)
	p.resume()
}

func (p *playback[O, S, M]) changeSpeed() {
	if p.speed *= 2; p.speed > fastestPlayback {
		p.speed = 1
	}
	p.publish()
}
