package yutnoriview

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
)

func (g *game) Play(p *screen.Page) {
	env, m := g.env, g.model
	buttons := newButtons()
	view := newScenery(m, buttons.Container)
	playOn := controls.NewButton(env.Say("yutnori.play-for-places"), func() { m.Extend(yutnori.PlayOn) })
	view.afterwards.Add(layout.Middle(layout.Grid(2, 6, controls.NewButton(env.Say("yutnori.story"), g.openStory), playOn)))
	view.fill(p, func(s *picture) {
		view.narrate(*s)
		g.showButtons(buttons, *s)
		layout.SetVisible(playOn, s.state.CanPlayOn() && !s.company.IsGuest)
	})
	p.Key = g.key
	p.Bind(func() { p.Menu = g.menu() }, m.standing, m.preferences)
}

func (g *game) showButtons(b *buttons, s picture) {
	env, m, over := g.env, g.model, s.state.Over()
	layout.SetVisible(b.main, over || s.hint != nil || !s.options.RealSticks)
	b.left.Become(env.Say("app.undo"), controls.Plain, m.Undo)
	b.left.SetEnabled(s.canUndo && !s.company.IsGuest)
	b.right.Become(env.Say("app.hint"), controls.ChosenIf(s.hint != nil), m.toggleHint)
	b.right.SetEnabled(over || s.awaits(yutnori.Moving) && !s.company.InRoom)
	switch {
	case over:
		b.main.Become(env.Say("app.again"), controls.Main, m.Rematch)
		b.main.SetEnabled(!s.company.IsGuest)
		b.right.Become(env.Say("review.title"), controls.Plain, func() { env.Push(g.review(m.Game())) })
	case s.hint != nil:
		m.offerMove(b.main, s)
	default:
		b.main.Become(env.Say("yutnori.throw"), controls.Main, m.throw)
		b.main.SetEnabled(s.state.Phase == yutnori.Throwing && !s.isComputer(s.state.Seat) && !s.isElsewhere())
	}
}

func (g *game) menu() []screen.MenuItem {
	env, chances := g.env, "yutnori.show-chances"
	if g.model.preferences.Now().Chances {
		chances = "yutnori.hide-chances"
	}
	s := g.model.standing.Now()
	items := []screen.MenuItem{{Title: env.Say("app.new-game"), Do: func() { env.Push(g.SetUp) }}, g.model.TogetherItem()}
	if !s.company.InRoom {
		items = append(items, screen.MenuItem{Title: env.Say(chances), Do: g.model.toggleChances})
	}
	items = append(items, screen.MenuItem{Title: env.Say("yutnori.rules-in-force"), Do: func() { env.Push(g.rulesInForce) }})
	if !s.company.InRoom && !s.state.Decided() && slices.ContainsFunc(s.options.Sides, func(side yutnori.Side) bool { return side.Computer == yutnori.Person }) {
		items = append(items, screen.MenuItem{Title: env.Say("yutnori.change-players"), Do: g.changePlayers})
	}
	if s.state.CanReferee() && !s.company.IsGuest {
		items = append(items, screen.MenuItem{Title: env.Say("yutnori.referee"), Do: g.openReferee})
	}
	if !s.company.InRoom && !s.state.Over() && !s.state.InOpening() {
		items = append(items, screen.MenuItem{Title: env.Say("coach.analysis"), Do: func() {
			g.model.NoteHint()
			g.analyse(s.state.Position, s.options)
		}})
	}
	return append(items, g.howTo(), g.model.ShareItem())
}

func (g *game) key(key screen.Key) bool {
	m := g.model
	if !controls.IsConfirm(key.Name) || !m.standing.Now().state.Over() {
		return m.choosingKey(key) || m.Key(key, m.toggleHint, g.SetUp)
	}
	if key.Name != fyne.KeySpace { // which may have been meant for one more throw
		m.Rematch()
	}
	return true
}
