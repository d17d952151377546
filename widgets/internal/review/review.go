// Package review is the screen that steps through a turn-based game with the coach.
package review

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"

	"madang/widgets/internal/chart"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/screen"
)

// Findings are what the coach has to say of a game. An index counts the moves played.
type Findings struct {
	Plot chart.Plot
	// Notable lists, in rising order, the indexes that the far buttons jump to.
	Notable []int
}

// Subject is a game under review. A is its coach's analysis; where one is passed, it is nil until ready.
type Subject[A any] interface {
	Moves() int
	// Analyse runs on another goroutine.
	Analyse(ctx context.Context, progress func(done, total int)) (*A, error)
	// Board returns a new board, what stands above it, and what makes both show the position at an index.
	Board() (above, board fyne.CanvasObject, show func(index int, analysis *A))
	// Comment describes the move that was played at an index, or the game's end.
	Comment(index int, analysis *A) (line, note string)
	Findings(analysis *A) Findings
	Summary(analysis *A) []fyne.CanvasObject
	// CanRetry tells whether play can go on from an index; Retry does so, in place of the live game.
	CanRetry(index int) bool
	Retry(index int)
	// Replaces tells whether Retry would end a game in progress.
	Replaces() bool
	ShareItem() screen.MenuItem
}

// snapshot is all that the screen shows.
type snapshot[A any] struct {
	index    int
	playing  bool
	percent  int
	analysis *A
}

type model[A any] struct {
	env       *screen.Env
	subject   Subject[A]
	now       snapshot[A]
	snapshots binding.Item[*snapshot[A]]

	analysing, stepping clock.Stop
}

// Screen returns the review of a game.
func Screen[A any](env *screen.Env, subject Subject[A]) screen.Screen {
	m := &model[A]{env: env, subject: subject, snapshots: screen.NewSnapshots[snapshot[A]]()}
	m.publish()
	return m.build
}

func (m *model[A]) publish() {
	now := m.now
	screen.Publish(m.snapshots, &now)
}

func (m *model[A]) enter() {
	if m.now.analysis != nil {
		return
	}
	m.analysing = m.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		told := 0
		analysis, err := m.subject.Analyse(ctx, func(done, total int) {
			if percent := 100 * done / max(1, total); percent >= told+5 {
				told = percent
				deliver(func() {
					m.now.percent = percent
					m.publish()
				})
			}
		})
		if err == nil { // the one error is the cancelling of ctx
			deliver(func() {
				m.now.analysis = analysis
				m.publish()
			})
		}
	})
}

func (m *model[A]) leave() {
	m.analysing.Cancel()
	m.seek(m.now.index)
}

func (m *model[A]) seek(index int) {
	m.stepping.Cancel()
	m.now.index, m.now.playing = max(0, min(index, m.subject.Moves())), false
	m.publish()
}

// jump goes to the next notable move in a direction, or else to that end of the game.
func (m *model[A]) jump(forward bool) {
	stops := []int{0, m.subject.Moves()}
	if m.now.analysis != nil {
		stops = append(stops, m.subject.Findings(m.now.analysis).Notable...)
	}
	slices.Sort(stops)
	stops = slices.Compact(stops)
	i, found := slices.BinarySearch(stops, m.now.index)
	switch {
	case !forward:
		i--
	case found:
		i++
	}
	m.seek(stops[max(0, min(i, len(stops)-1))])
}

func (m *model[A]) togglePlay() {
	switch {
	case m.now.playing:
		m.seek(m.now.index)
	case m.now.index == m.subject.Moves():
		m.playFrom(0)
	default:
		m.playFrom(m.now.index + 1)
	}
}

func (m *model[A]) playFrom(index int) {
	const pace = 900 * time.Millisecond
	m.seek(index)
	if index < m.subject.Moves() {
		m.now.playing = true
		m.stepping = m.env.Clock.After(pace, func() { m.playFrom(index + 1) })
		m.publish()
	}
}
