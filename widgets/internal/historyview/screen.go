// Package historyview is History on screen: the finished games, with their figures a tap away.
package historyview

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/saves"
	"madang/gamecore/schedule"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// view is one way to look at a game's history. It holds what it has read, for as long as it is chosen.
type view interface {
	// content is called for each page that shows the view.
	content() fyne.CanvasObject
	// start begins or goes on with the reading, which ends with a call of model.refill.
	start()
	// showVerdicts brings what the game's judge says up to date in place, so that no row loses a finger.
	showVerdicts()
}

// tab is a view, and the key of its name.
type tab struct {
	key  string
	open func(*model) view
}

// tabs are History's views. Another needs only a line here.
var tabs = []*tab{{"history.games", newGames}, {"history.figures", newFigures}, {"cup.hall", newHall}}

type model struct {
	env     *screen.Env
	games   []*catalog.Game
	hall    func() fyne.CanvasObject
	explain func(error) string

	game *catalog.Game
	tab  *tab
	view view
	// Reading and judging run only while History is on top, and so never beside a game.
	reading, judging schedule.Stop
	onTop            bool

	body     *fyne.Container
	progress *controls.Label
}

// New returns History, open on the game that was last finished. It has explain say why a record does not open.
func New(
	env *screen.Env, games []*catalog.Game, hall func() fyne.CanvasObject, explain func(error) string,
) screen.Screen {
	last := saves.LastFinished(env.Store)
	chosen := max(0, slices.IndexFunc(games, func(g *catalog.Game) bool { return g.Name == last }))
	m := &model{env: env, games: games, hall: hall, explain: explain, game: games[chosen], tab: tabs[0]}
	m.view = m.tab.open(m)
	return m.build
}

func (m *model) build(p *screen.Page) {
	env := m.env
	m.progress = controls.Note(env.Say("history.loading")).Centred()
	m.body = layout.Grow(m.view.content())
	choices := layout.Wrap(330, 6,
		controls.Choice(&m.game, m.games, func(g *catalog.Game) string { return env.Say(g.Name + ".short") }, m.reopen),
		controls.Choice(&m.tab, tabs, func(t *tab) string { return env.Say(t.key) }, m.reopen))
	p.Title = env.Say("history.title")
	p.Content = layout.Narrow(720, layout.Column(look.Gap, choices, m.body))
	p.Menu = []screen.MenuItem{{Title: env.Say("history.clear"), Do: m.askToClear}}
	p.Enter = func() {
		m.onTop = true
		m.view.start()
	}
	p.Leave = func() {
		m.onTop = false
		m.stop()
	}
	for _, g := range m.games {
		if g.Judge != nil {
			p.Bind(func() {
				m.view.showVerdicts()
				layout.Relayout(m.body)
			}, g.Judge.Verdicts())
		}
	}
}

func (m *model) stop() {
	m.reading.Cancel()
	m.judging.Cancel()
}

// forget drops all that was read.
func (m *model) forget() {
	m.stop()
	m.view = m.tab.open(m)
	m.progress.SetText(m.env.Say("history.loading"))
	m.refill()
}

func (m *model) reopen() {
	m.forget()
	m.view.start()
}

func (m *model) refill() {
	m.body.Objects = []fyne.CanvasObject{m.view.content()}
	m.env.Relayout()
}

func (m *model) shelf() history.Shelf { return history.Shelf{Store: m.env.Store, Game: m.game.Name} }

// waiting stands in for a view that has nothing to show yet.
func (m *model) waiting() fyne.CanvasObject { return layout.Column(0, layout.Pad(0, 40, m.progress)) }

func (m *model) empty() fyne.CanvasObject {
	return layout.Column(0, layout.Pad(0, 24, controls.Note(m.env.Say("history.empty")).Centred()))
}

// reporter returns what a reading tells of its progress.
func (m *model) reporter(deliver func(func())) func(read, total int) {
	const everySoMany = 200
	return func(read, total int) {
		if read%everySoMany == 0 {
			deliver(func() { m.progress.SetText(m.env.Count("history.loaded", 100*read/total)) })
		}
	}
}

func (m *model) judge(entries []history.Entry, listed history.Span) {
	m.judging.Cancel()
	if m.game.Judge != nil && m.onTop {
		m.judging = m.game.Judge.JudgeGames(entries, listed)
	}
}

func (m *model) askToClear() {
	env := m.env
	env.Ask(env.Say("history.clear"), env.Say("history.clear-question"), env.Say("history.clear-action"), func() {
		m.forget()
		for _, g := range m.games {
			if g.Judge != nil {
				g.Judge.ForgetVerdicts()
			}
		}
		m.reading = env.Clock.Work(func(_ context.Context, deliver func(func())) {
			for _, g := range m.games {
				history.Shelf{Store: env.Store, Game: g.Name}.Clear() // to the end, even if the player leaves
			}
			deliver(m.reopen)
		})
	})
}
