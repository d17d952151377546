package match

import (
	"context"
	"math/rand/v2"
	"time"

	"madang/gamecore/people"
	"madang/gamecore/record"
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

// Resume lets the computers play, after a delay, and the time limit run.
func (m *Match[O, S, M]) Resume(delay time.Duration) {
	wasPaused := !m.computer.running
	m.computer.running = true
	if wasPaused {
		m.windClock(delay)
	}
	m.Postpone(delay)
}

// Pause stops the computers and the time limit, and drops a search. People can still act.
func (m *Match[O, S, M]) Pause() {
	m.computer.running = false
	m.windClock(0)
	m.computer.next.Cancel()
}

// Postpone sets how long from now a computer waits with its next action, so that
// people can follow. Left alone, it acts as soon as it can.
func (m *Match[O, S, M]) Postpone(delay time.Duration) {
	m.computer.next.Cancel()
	if !m.computer.running || m.game == nil || m.game.State().Over() {
		return
	}
	if m.isComputersTurn() || m.StandsIn != nil && m.StandsIn() {
		m.computer.next = m.config.Clock.After(delay, m.playComputer)
	}
}

func (m *Match[O, S, M]) isComputersTurn() bool {
	return m.rules.IsComputer(m.game.Options(), m.rules.Turn(m.game.State()))
}

// asComputers returns the game as the computer in turn sees it. One that stands in is Magpie.
func (m *Match[O, S, M]) asComputers() *record.Record[O, S, M] {
	if m.isComputersTurn() {
		return m.game
	}
	sides := make([]people.Side, len(m.rules.Sides(m.game.Options())))
	sides[m.rules.Turn(m.game.State())].Computer = m.rules.Levels()[1]
	options, _ := m.rules.WithSides(m.game.Options(), sides) // any game takes one computer,
	game, _ := m.game.With(options, m.game.Seed())           // and who plays changes no move
	return game
}

func (m *Match[O, S, M]) playComputer() {
	game := m.asComputers()
	if throw, owed := m.rules.Cast(game); owed {
		m.computerPlays(throw)
		return
	}
	if m.computer.seededAt != m.revision {
		m.computer.seededAt = m.revision
		m.computer.seed = m.config.Rand.Uint64()
	}
	random := rand.New(rand.NewPCG(m.computer.seed, 0))
	m.computer.next = m.config.Clock.Work(func(ctx context.Context, deliver func(func())) {
		move, err := m.rules.Choose(ctx, game.Options(), game.State(), random)
		if err == nil { // the one error is the cancelling of ctx, which any change brings
			deliver(func() { m.computerPlays(move) })
		}
	})
}

// computerPlays ignores a refusal: the game is then at its limit of moves, or the guard has opened another.
func (m *Match[O, S, M]) computerPlays(move M) {
	if err := m.check(); err == nil {
		_ = m.play(Event[O, S, M]{Move: move, ByComputer: true})
	}
}
