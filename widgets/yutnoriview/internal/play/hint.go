package play

import (
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
)

// ToggleHint opens or closes the coach's hint.
func (m *Model) ToggleHint() {
	m.Hurry()
	switch s := m.picture(); {
	case !s.Awaits(yutnori.Moving) || s.State.InLastRound(): // the coach knows only the race to the end
	case s.IsHinted():
		m.closeHint()
	default:
		m.openHint()
		m.NoteHint()
	}
}

// ShowsNumbers tells whether the player wants the coach's figures beside its words.
func (m *Model) ShowsNumbers() bool { return m.Preferences.Now().Numbers }

// ToggleNumbers shows or hides the coach's figures, from now on.
func (m *Model) ToggleNumbers() {
	wanted := !m.ShowsNumbers()
	m.prefer(func(p *preferences) { p.Numbers = wanted })
	if m.choice.Now().IsHinted() {
		m.openHint()
	}
}

func (m *Model) closeHint() {
	m.dropChoice()
	m.rechoose(func(*guide.Choice) {})
}

func (m *Model) openHint() {
	m.dropChoice()
	if m.ShowsNumbers() || m.Config.Coached {
		m.rank()
	} else {
		m.advise()
	}
}

// rank opens the ranking, and selects its first move once that is known.
func (m *Model) rank() {
	p := m.Standing.Now().State.Position
	m.rechoose(func(c *guide.Choice) { c.Hint = &guide.Ranking{Position: p} })
	m.coaching = guide.WorkOutRanking(m.env.Clock, p, func(known *guide.Ranking) {
		m.rechoose(func(c *guide.Choice) { c.Hint = known })
		if len(known.Outlooks) == 0 {
			m.pointAt(known.Candidates[0].Move)
		}
	})
}

// advise shows the best move alone, unless the player has gone on choosing before it is known.
func (m *Model) advise() {
	m.rechoose(func(c *guide.Choice) { c.Advised = true })
	m.coaching = guide.WorkOutRanking(m.env.Clock, m.Standing.Now().State.Position, func(known *guide.Ranking) {
		isDone := !m.choice.Now().Advised
		if !isDone {
			m.rechoose(func(c *guide.Choice) { isDone = c.Advise(known) })
		}
		if isDone {
			m.coaching.Cancel()
		}
	})
}
