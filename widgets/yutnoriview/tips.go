package yutnoriview

import (
	"slices"

	"madang/gamecore/yutnori"
)

// tip is a rule that is explained once, as the end of a message key.
type tip string

const (
	noTip     tip = ""
	backDoTip tip = "backdo"
	forkTip   tip = "fork"
)

var forks = []yutnori.Station{5, 10, yutnori.Centre}

// untaughtTip returns the first untaught tip that a move, or the choice after it, brings up.
func (m *model) untaughtTip(made way) tip {
	s := m.picture()
	if m.use != playing || s.state.InOpening() || s.state.Over() {
		return noTip
	}
	var due []tip
	if s.state.Bank[yutnori.BackDo] > 0 {
		due = append(due, backDoTip)
	}
	ways := []way{made}
	if s.awaits(yutnori.Moving) {
		for _, move := range s.offered(s.state) {
			ways = append(ways, wayOf(s.state.Position, move))
		}
	}
	for _, w := range ways {
		if w.effect == catches || w.effect == stacks {
			due = append(due, tip(w.effect))
		}
		if slices.Contains(forks, w.From) || slices.Contains(forks, w.To) {
			due = append(due, forkTip)
		}
	}
	for _, t := range due {
		if !slices.Contains(m.preferences.Now().Taught, t) {
			return t
		}
	}
	return noTip
}

func (m *model) teach(t tip) {
	m.tip.Publish(t)
	m.prefer(func(p *preferences) { p.Taught = append(p.Taught, t) })
}
