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
	// Summary returns the rows of a sheet, which open closes in order to show an index.
	Summary(analysis *A, open func(index int)) []fyne.CanvasObject
	// CanRetry tells whether play can go on from an index; Retry does so, as practice.
	CanRetry(index int) bool
	Retry(index int)
	ShareItem() screen.MenuItem
}

// Tutor has more to teach of a Subject. The review of its finished games opens on the summary.
type Tutor interface {
	// Study starts a closer look at the move at an index.
	Study(index int) schedule.Stop
	// Aside returns the panel that shows it, which hides itself while it has nothing
	// to show. Whenever that changes, the Subject's board and comment do too.
	Aside(p *screen.Page) (panel fyne.CanvasObject, changes screen.Source)
	Menu(index int) []screen.MenuItem
}

// cursor is the move that is looked at.
type cursor struct {
	index   int
	playing bool
	// byGraph is set while the graph is in use, which must then stay in view.
	byGraph bool
}

// coaching is how far the coach has got.
type coaching[A any] struct {
	percent  int
	analysis *A
}

type model[A any] struct {
	env     *screen.Env
	subject Subject[A]
	// tutor may be nil.
	tutor    Tutor
	cursor   screen.Value[cursor]
	coaching screen.Value[coaching[A]]

	// owesSummary is set until the summary has opened by itself.
	owesSummary bool

	analysing, stepping, studying schedule.Stop
}

// Screen returns the review of a game. An unfinished one opens where it stands, ready to be played on.
func Screen[A any](env *screen.Env, subject Subject[A], tutor Tutor) screen.Screen {
	m := &model[A]{
		env: env, subject: subject, tutor: tutor, owesSummary: tutor != nil,
		cursor: screen.NewValue(cursor{}), coaching: screen.NewValue(coaching[A]{}),
	}
	if subject.CanRetry(subject.Moves()) {
		m.cursor.Publish(cursor{index: subject.Moves()})
		m.owesSummary = false
	}
	return m.build
}

func (m *model[A]) index() int   { return m.cursor.Now().index }
func (m *model[A]) analysis() *A { return m.coaching.Now().analysis }

func (m *model[A]) enter() {
	if m.owesSummary {
		m.owesSummary = false
		m.stepping = m.env.Clock.After(0, m.openSummary) // not from inside the navigation
		return
	}
	m.analyse()
	m.study()
}

func (m *model[A]) study() {
	m.studying.Cancel()
	if m.tutor != nil {
		m.studying = m.tutor.Study(m.index())
	}
}

func (m *model[A]) analyse() {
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
	m.stepping.Cancel()
	m.studying.Cancel()
	m.cursor.Publish(cursor{index: m.index()})
}

func (m *model[A]) seek(index int) {
	m.stepping.Cancel()
	m.cursor.Publish(cursor{index: max(0, min(index, m.subject.Moves()))})
	m.study()
}

func (m *model[A]) seekByGraph(index int) {
	m.seek(index)
	m.cursor.Change(func(at *cursor) { at.byGraph = true })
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
