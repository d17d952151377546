package match

import (
	"time"

	"madang/gamecore/schedule"
)

// notingInterval is the most of a game's time that a kill gives back.
const notingInterval = 10 * time.Second

// timer is the clock of a game with a time limit. It runs between Resume and Pause.
type timer struct {
	// spent is the time used up to since, which is zero while the clock stands.
	spent time.Duration
	since time.Time
	next  schedule.Stop
}

func (m *Match[O, S, M]) elapsed() time.Duration {
	if m.timer.since.IsZero() {
		return m.timer.spent
	}
	return m.timer.spent + max(0, m.config.Clock.Now().Sub(m.timer.since))
}

func (m *Match[O, S, M]) timeLimit() (limit time.Duration, timeUp M) {
	if m.game == nil {
		return 0, timeUp
	}
	return m.rules.TimeLimit(m.game.Options(), m.game.State())
}

// TimeLeft returns what the open game has left, if it is on the clock.
func (m *Match[O, S, M]) TimeLeft() (left time.Duration, isTimed bool) {
	limit, _ := m.timeLimit()
	return max(0, limit-m.elapsed()), limit > 0
}

// windClock runs the clock if it should run, and otherwise stops it. It calls time no sooner than a delay.
func (m *Match[O, S, M]) windClock(delay time.Duration) {
	t := &m.timer
	t.next.Cancel()
	t.spent = m.elapsed()
	t.since = time.Time{}
	if left, isTimed := m.TimeLeft(); isTimed && m.computer.running {
		t.since = m.config.Clock.Now()
		t.next = m.config.Clock.After(max(delay, min(left, notingInterval)), m.tick)
	}
}

func (m *Match[O, S, M]) tick() {
	if left, _ := m.TimeLeft(); left == 0 {
		_, timeUp := m.timeLimit()
		m.computerPlays(timeUp)
		return
	}
	m.windClock(0)
	m.NoteTime()
}

// NoteTime writes the time that has been used into the record, as every move does too.
func (m *Match[O, S, M]) NoteTime() {
	if _, isTimed := m.TimeLeft(); !isTimed || m.elapsed() == m.game.Elapsed || m.check() != nil {
		return
	}
	event := Event[O, S, M]{Change: Clocked, Before: m.game, After: m.game.Copy()}
	event.After.Elapsed = m.elapsed()
	m.game = event.After
	m.tell(event)
}
