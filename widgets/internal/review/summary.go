package review

import (
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// openSummary shows the summary, or until the coach is ready its progress.
func (m *model[A]) openSummary() {
	env := m.env
	open := func(index int) {
		m.cursor.Publish(cursor{index: index})
		env.Pop()
	}
	env.Push(func(p *screen.Page) {
		progress := controls.Body("").Centred()
		rows := layout.Column(look.Margin, progress)
		env.Info(p, env.Say("review.summary"), rows)
		if m.tutor != nil {
			p.Footer = controls.NewButton(env.Say("review.step-through"), env.Pop).Styled(controls.Main)
		}
		p.Enter, p.Leave = m.analyse, func() { m.analysing.Cancel() }
		screen.Bind(p, m.coaching, func(c coaching[A]) {
			progress.SetText(env.Count("review.progress", c.percent))
			if c.analysis != nil {
				rows.Objects = m.subject.Summary(c.analysis, open)
				env.Relayout()
			}
		})
	})
}
