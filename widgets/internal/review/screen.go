package review

import (
	"fmt"

	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"

	"fyne.io/fyne/v2"
)

func (m *model[A]) build(p *screen.Page) {
	env, subject := m.env, m.subject
	above, board, showBoard := subject.Board()
	graph := chart.NewGraph(env.Say("review.graph"))
	graph.OnSeek = m.seekByGraph
	progress := controls.Note("").Centred()
	status := controls.NewStatus(16, 52)

	play := controls.NewIconButton(env.Say("review.play"), look.IconPlay, m.togglePlay)
	steps := layout.Wrap(look.Touch, 6,
		controls.NewIconButton(env.Say("review.previous-notable"), look.IconFarBack,
			func() { m.jump(false) }).Repeating(),
		controls.NewIconButton(env.Say("review.previous"), look.IconBack, func() { m.seek(m.index() - 1) }).Repeating(),
		play,
		controls.NewIconButton(env.Say("review.next"), look.IconNext, func() { m.seek(m.index() + 1) }).Repeating(),
		controls.NewIconButton(env.Say("review.next-notable"), look.IconFarNext, func() { m.jump(true) }))
	summary := controls.NewButton(env.Say("review.summary"), m.openSummary)
	retry := controls.NewButton("", nil)
	counter := controls.Note("").Centred().Within(1)

	plot := layout.Layers(graph, progress)
	chart := layout.Layers(controls.CardBack(), layout.Pad(4, 0, layout.Arrange(func(size fyne.Size) {
		layout.SetVisible(counter, size.Width >= look.Zoom(200))
		if counter.Visible() {
			size.Width -= look.Zoom(60)
			layout.Place(counter, size.Width, 0, look.Zoom(60), size.Height)
		}
		plot.Resize(size)
	}, plot, counter)))
	extra, sources := fyne.CanvasObject(layout.Sized(0, look.Touch, chart)), []screen.Source{m.cursor, m.coaching}
	if m.tutor != nil {
		aside, changes := m.tutor.Aside(p)
		extra, sources = m.share(chart, aside), append(sources, changes)
	}
	p.Title, p.Content = env.Say("review.title"), layout.AroundBoard(layout.Game{
		Above: above, Board: board, Aspect: 1, Extra: extra, Status: status.Box,
		Controls: layout.Column(6, steps, layout.Wrap(100, 6, summary, retry)),
	})
	p.Key, p.Confirm, p.Enter, p.Leave = m.key, m.togglePlay, m.enter, m.leave

	p.Bind(func() {
		index, analysis := m.index(), m.analysis()
		showBoard(index, analysis)
		status.Set(subject.Comment(index, analysis))
		if analysis != nil {
			graph.Set(subject.Findings(analysis).Plot, index)
		}
		layout.Relayout(extra)
	}, sources...)
	screen.Bind(p, m.cursor, func(at cursor) {
		p.Menu = m.menu()
		counter.SetText(fmt.Sprintf("%d / %d", at.index, subject.Moves()))
		retry.Become(m.retryTitle(), controls.Main, m.retry)
		retry.SetEnabled(subject.CanRetry(at.index))
		play.SetIcon(look.PlayOrPause(at.playing))
	})
	screen.Bind(p, m.coaching, func(c coaching[A]) {
		summary.SetEnabled(c.analysis != nil)
		layout.SetVisible(progress, c.analysis == nil)
		progress.SetText(env.Count("review.progress", c.percent))
	})
}

// share gives the room of the graph to a tutor's panel too. Where only one fits, it is
// the panel, unless the game is being skimmed.
func (m *model[A]) share(chart, panel fyne.CanvasObject) fyne.CanvasObject {
	aside := layout.Layers(panel)
	return layout.Exactly(0, panel.MinSize().Height, layout.Arrange(func(size fyne.Size) {
		at, gap := m.cursor.Now(), look.Zoom(6)
		spare := size.Height - panel.MinSize().Height - look.Zoom(look.Touch) - gap
		layout.SetVisible(aside, panel.Visible() && size.Height >= look.Zoom(look.Touch) && !at.playing &&
			(spare >= 0 || !at.byGraph))
		layout.SetVisible(chart, !aside.Visible() || spare >= 0)
		graph := size.Height
		if aside.Visible() {
			graph = -gap
			if chart.Visible() {
				graph = look.Zoom(look.Touch) + spare/3
			}
			layout.Place(aside, 0, graph+gap, size.Width, size.Height-graph-gap)
		}
		if chart.Visible() {
			chart.Resize(fyne.NewSize(size.Width, graph))
		}
	}, chart, aside))
}

func (m *model[A]) menu() (items []screen.MenuItem) {
	if m.tutor != nil {
		items = m.tutor.Menu(m.index())
	}
	return append(items, m.subject.ShareItem())
}

func (m *model[A]) retryTitle() string {
	if end := m.subject.Moves(); m.index() == end && m.subject.CanRetry(end) {
		return m.env.Say("app.play-on")
	}
	return m.env.Say("review.retry")
}

func (m *model[A]) retry() { m.subject.Retry(m.index()) }

func (m *model[A]) key(key screen.Key) bool {
	switch key.Name {
	case fyne.KeyLeft:
		m.seek(m.index() - 1)
	case fyne.KeyRight:
		m.seek(m.index() + 1)
	case fyne.KeyUp, fyne.KeyDown:
		m.jump(key.Name == fyne.KeyDown)
	case fyne.KeyHome:
		m.seek(0)
	case fyne.KeyEnd:
		m.seek(m.subject.Moves())
	default:
		return false
	}
	return true
}
