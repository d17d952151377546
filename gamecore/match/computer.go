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
	// seed is drawn once for a revision, so that a search begun again ends alike.
	seed     uint64
	seededAt int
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
	if seat := m.rules.Turn(m.game.State()); m.rules.IsComputer(m.game.Options(), seat) {
		m.computer.next = m.config.Clock.After(delay, func() { m.playComputer(seat) })
	}
}

// playComputer ignores a refusal: the game is then at its limit of moves, or the guard has opened another.
func (m *Match[O, S, M]) playComputer(seat int) {
	action := Action[M]{Seat: seat, Revision: m.revision}
	_, action.Throw = m.rules.Cast(m.game)
	if action.Throw {
		_ = m.Act(action)
		return
	}
	if m.computer.seededAt != m.revision {
		m.computer.seededAt = m.revision
		m.computer.seed = m.config.Rand.Uint64()
	}
	game, random := m.game, rand.New(rand.NewPCG(m.computer.seed, 0))
	m.computer.next = m.config.Clock.Work(func(ctx context.Context, deliver func(func())) {
		move, err := m.rules.Choose(ctx, game.Options(), game.State(), random)
		if err == nil { // the one error is the cancelling of ctx
			action.Move = move
			deliver(func() { _ = m.Act(action) })
		}
	})
}
