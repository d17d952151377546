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
	graph.OnSeek = m.seek
	progress := controls.Note("").Centred()
	status := controls.NewStatus(16, 52)

	play := controls.NewIconButton(env.Say("review.play"), look.IconPlay, m.togglePlay)
	steps := layout.Grid(5, 6,
		controls.NewIconButton(env.Say("review.previous-notable"), look.IconFarBack, func() { m.jump(false) }).Repeating(),
		controls.NewIconButton(env.Say("review.previous"), look.IconBack, func() { m.seek(m.now.index - 1) }).Repeating(),
		play,
		controls.NewIconButton(env.Say("review.next"), look.IconNext, func() { m.seek(m.now.index + 1) }).Repeating(),
		controls.NewIconButton(env.Say("review.next-notable"), look.IconFarNext, func() { m.jump(true) }))
	summary := controls.NewButton(env.Say("review.summary"), func() {
		env.Push(func(p *screen.Page) { env.Info(p, env.Say("review.summary"), subject.Summary(m.now.analysis)...) })
	})
	retry := controls.NewButton(env.Say("review.retry"), m.retry).Styled(controls.Main)
	counter := controls.Note("").Centred().Within(1)

	chart := layout.Layers(controls.CardBack(), layout.Pad(4, 0, layout.Row(0, layout.Grow(graph, progress), layout.Sized(60, 0, counter))))
	below := layout.Column(6, layout.Grow(layout.Sized(0, look.Touch, chart)), status.Box, steps, layout.Row(6, summary, layout.Grow(retry)))
	p.Title, p.Content = env.Say("review.title"), layout.AroundBoard(above, board, below, 1)
	p.Menu = []screen.MenuItem{subject.ShareItem()}
	p.Key, p.Confirm, p.Enter, p.Leave = m.key, m.togglePlay, m.enter, m.leave

	screen.Bind(p, m.snapshots, func(s *snapshot[A]) {
		showBoard(s.index, s.analysis)
		status.Set(subject.Comment(s.index, s.analysis))
		counter.SetText(fmt.Sprintf("%d / %d", s.index, subject.Moves()))
		summary.SetEnabled(s.analysis != nil)
		retry.SetEnabled(subject.CanRetry(s.index))
		play.SetIcon(look.IconPlay)
		if s.playing {
			play.SetIcon(look.IconPause)
		}
		layout.SetVisible(progress, s.analysis == nil)
		if s.analysis == nil {
			progress.SetText(env.Count("review.progress", s.percent))
		} else {
			graph.Set(subject.Findings(s.analysis).Plot, s.index)
		}
	})
}

func (m *model[A]) retry() {
	env, index := m.env, m.now.index
	retry := func() { m.subject.Retry(index) }
	if m.subject.Replaces() {
		env.Ask(env.Say("review.retry"), env.Say("app.replaces"), env.Say("app.start"), retry)
	} else {
		retry()
	}
}

func (m *model[A]) key(key screen.Key) bool {
	switch key.Name {
	case fyne.KeyLeft:
		m.seek(m.now.index - 1)
	case fyne.KeyRight:
		m.seek(m.now.index + 1)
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
