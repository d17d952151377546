package review

import (
	"fmt"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
)

func (m *model[A]) build(p *host.Page) {
	env, subject := m.env, m.subject
	above, board, showBoard := subject.Board()
	graph := kit.NewGraph()
	graph.OnSeek = m.seek
	progress := kit.Note("").Centred()
	status := kit.NewStatus(16, 52)

	play := kit.NewIconButton(env.Say("review.play"), kit.IconPlay, m.togglePlay)
	steps := kit.Grid(5, 6,
		kit.NewIconButton(env.Say("review.previous-notable"), kit.IconFarBack, func() { m.jump(false) }),
		kit.NewIconButton(env.Say("review.previous"), kit.IconBack, func() { m.seek(m.now.index - 1) }),
		play,
		kit.NewIconButton(env.Say("review.next"), kit.IconNext, func() { m.seek(m.now.index + 1) }),
		kit.NewIconButton(env.Say("review.next-notable"), kit.IconFarNext, func() { m.jump(true) }))
	summary := kit.NewButton(env.Say("review.summary"), func() {
		env.Push(func(p *host.Page) { env.Info(p, env.Say("review.summary"), subject.Summary(m.now.analysis)...) })
	})
	retry := kit.NewButton(env.Say("review.retry"), m.retry).Styled(kit.Main)
	counter := kit.Note("").Centred().Within(1)

	chart := kit.Layers(kit.Face(), kit.Pad(4, 0, kit.Row(0, kit.Grow(graph, progress), kit.Sized(60, 0, counter))))
	below := kit.Column(6, kit.Grow(kit.Sized(0, kit.Touch, chart)), status.Box, steps, kit.Row(6, summary, kit.Grow(retry)))
	p.Title, p.Content = env.Say("review.title"), kit.Arena(above, board, below, 1)
	p.Menu = []host.MenuItem{subject.ShareItem()}
	p.Key, p.Confirm, p.Enter, p.Leave = m.key, m.togglePlay, m.enter, m.leave

	host.Bind(p, m.snapshots, func(s *snapshot[A]) {
		showBoard(s.index, s.analysis)
		status.Set(subject.Comment(s.index, s.analysis))
		counter.SetText(fmt.Sprintf("%d / %d", s.index, subject.Moves()))
		summary.SetEnabled(s.analysis != nil)
		retry.SetEnabled(subject.CanRetry(s.index))
		play.SetIcon(kit.IconPlay)
		if s.playing {
			play.SetIcon(kit.IconPause)
		}
		kit.SetVisible(progress, s.analysis == nil)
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

func (m *model[A]) key(key host.Key) bool {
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
