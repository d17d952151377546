// Package review is the screen that steps through a turn-based game with the coach.
package review

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/schedule"
	"madang/widgets/internal/chart"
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

// cursor is the move that is looked at.
type cursor struct {
	index   int
	playing bool
}

// coaching is how far the coach has got.
type coaching[A any] struct {
	percent  int
	analysis *A
}

type model[A any] struct {
	env      *screen.Env
	subject  Subject[A]
	cursor   screen.Value[cursor]
	coaching screen.Value[coaching[A]]

	analysing, stepping schedule.Stop
}

// Screen returns the review of a game. An unfinished one opens where it stands, ready to be played on.
func Screen[A any](env *screen.Env, subject Subject[A]) screen.Screen {
	m := &model[A]{env: env, subject: subject, cursor: screen.NewValue(cursor{}), coaching: screen.NewValue(coaching[A]{})}
	if subject.CanRetry(subject.Moves()) {
		m.seek(subject.Moves())
	}
	return m.build
}

func (m *model[A]) index() int   { return m.cursor.Now().index }
func (m *model[A]) analysis() *A { return m.coaching.Now().analysis }

func (m *model[A]) enter() {
	if m.analysis() != nil {
		return
	}
	m.analysing = m.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		told := 0
		analysis, err := m.subject.Analyse(ctx, func(done, total int) {
			if percent := 100 * done / max(1, total); percent >= told+5 {
				told = percent
				deliver(func() { m.coaching.Publish(coaching[A]{percent: percent}) })
			}
		})
		if err == nil { // the one error is the cancelling of ctx
			deliver(func() { m.coaching.Publish(coaching[A]{analysis: analysis}) })
		}
	})
}

func (m *model[A]) leave() {
	m.analysing.Cancel()
	m.seek(m.index())
}

func (m *model[A]) seek(index int) {
	m.stepping.Cancel()
	m.cursor.Publish(cursor{index: max(0, min(index, m.subject.Moves()))})
}

// jump goes to the next notable move in a direction, or else to that end of the game.
func (m *model[A]) jump(forward bool) {
	stops := []int{0, m.subject.Moves()}
	if m.analysis() != nil {
		stops = append(stops, m.subject.Findings(m.analysis()).Notable...)
	}
	slices.Sort(stops)
	stops = slices.Compact(stops)
	i, found := slices.BinarySearch(stops, m.index())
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
	case m.cursor.Now().playing:
		m.seek(m.index())
	case m.index() == m.subject.Moves():
		m.playFrom(0)
	default:
		m.playFrom(m.index() + 1)
	}
}

func (m *model[A]) playFrom(index int) {
	const pace = 900 * time.Millisecond
	m.seek(index)
	if index < m.subject.Moves() {
		m.cursor.Publish(cursor{index: index, playing: true})
		m.stepping = m.env.Clock.After(pace, func() { m.playFrom(index + 1) })
	}
}
