package match

import (
	"context"
	"math/rand/v2"
	"time"

	"madang/gamecore/schedule"
)

// computer is the state of the seats that the match plays itself.
type computer struct {
	running bool
	// next is the pause before an action, or the search for it.
	next schedule.Stop
	// whim seeds the choice at one revision, so that a search begun again ends alike.
	whim   uint64
	whimAt int
}

// Resume lets the computers play, after a delay.
func (m *Match[O, S, M]) Resume(delay time.Duration) {
	m.computer.running = true
	m.Postpone(delay)
}

// Pause stops the computers, and drops a search. People can still act.
func (m *Match[O, S, M]) Pause() {
	m.computer.running = false
	m.computer.next.Cancel()
}

// Postpone sets how long from now a computer waits with its next action, so that
// people can follow. Left alone, it acts as soon as it can.
func (m *Match[O, S, M]) Postpone(delay time.Duration) {
	m.computer.next.Cancel()
	if !m.computer.running || m.game == nil || m.game.State().Over() {
		return
	}
	if seat := m.config.Flow.Turn(m.game.State()); m.config.Flow.IsComputer(m.game.Options(), seat) {
		m.computer.next = m.config.Clock.After(delay, func() { m.playComputer(seat) })
	}
}

// playComputer ignores a refusal: the game is then at its limit of moves, or has changed and been opened anew.
func (m *Match[O, S, M]) playComputer(seat int) {
	flow, action := m.config.Flow, Action[M]{Seat: seat, Revision: m.revision}
	_, action.Throw = flow.Cast(m.game)
	if action.Throw {
		_ = m.Act(action)
		return
	}
	if m.computer.whimAt != m.revision {
		m.computer.whim, m.computer.whimAt = m.config.Whims.Uint64(), m.revision
	}
	options, state, random := m.game.Options(), m.game.State(), rand.New(rand.NewPCG(m.computer.whim, 0))
	m.computer.next = m.config.Clock.Work(func(ctx context.Context, deliver func(func())) {
		move, err := flow.Choose(ctx, options, state, random)
		if err == nil { // the one error is the cancelling of ctx
			action.Move = move
			deliver(func() { _ = m.Act(action) })
		}
	})
}
