package match

import (
	"time"

	"madang/gamecore/record"
)

// Change is a kind of event.
type Change int

// The changes.
const (
	Moved     Change = iota
	Undone           // the same game has fewer moves
	Hinted           // the same game is marked as played with the coach's help
	Amended          // the same game has other players
	Clocked          // the same game has used more of its time
	Started          // a new game has taken its place
	Rematched        // the next game follows a finished one
	Opened           // a game from elsewhere has taken its place
)

// Event says what happened. Its records never change, and Before is nil for a first game.
type Event[O record.Options[S], S record.State[S, M], M record.Move] struct {
	Change        Change
	Before, After *record.Record[O, S, M]
	// Seat was in turn when Move was made. They are set for Moved.
	Seat int
	Move M
	// ByComputer tells that the match made the move itself.
	ByComputer bool
}

// Watch has a function told of every event, in order, after those that were given earlier.
func (m *Match[O, S, M]) Watch(watcher func(Event[O, S, M])) {
	m.watchers = append(m.watchers, watcher)
}

// change makes an event's After the open game.
func (m *Match[O, S, M]) change(event Event[O, S, M]) {
	event.Before = m.game
	switch event.Change {
	case Started, Rematched, Opened:
		m.timer.spent = event.After.Elapsed
		m.timer.since = time.Time{}
	default:
		event.After.Elapsed = m.elapsed()
	}
	m.game = event.After
	m.revision++
	m.Postpone(0)
	m.windClock(0)
	m.tell(event)
}

// tell keeps the order of events even if a watcher acts on one.
func (m *Match[O, S, M]) tell(event Event[O, S, M]) {
	m.untold = append(m.untold, event)
	if len(m.untold) > 1 {
		return
	}
	for len(m.untold) > 0 {
		for _, watcher := range m.watchers {
			watcher(m.untold[0])
		}
		m.untold = m.untold[1:]
	}
}
