package yutnoriview

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// narrow is the width below which the parts beside the board stand in a column.
const narrow = 230

func (g *game) Play(p *screen.Page) {
	env, m := g.env, g.model
	options := m.Game().Options()
	names := namer{env, options}

	sides, board, banner := newSides(names), newBoard(env, m.tap), newBanner(names)
	tray, result := newTray(env, m.throw, m.tapThrow), newResultCard(names)
	chances, buttons := newChancesPanel(env, len(options.Sides)), g.newButtons()
	for _, card := range sides.cards {
		card.tapped = func() { m.tapSide(card.seat) }
	}
	beside := layout.Fitted(func(width float32) float32 {
		if options.RealSticks && !result.Visible() {
			return trayHeight(len(throws), width)
		}
		return trayHeight(len(yutnori.Bank{}), width)
	}, layout.Layers(tray, result.Container))
	playOn := controls.NewButton(env.Say("yutnori.play-for-places"), func() { m.Extend(yutnori.PlayOn) })
	afterwards := layout.Middle(layout.Grid(2, 6, controls.NewButton(env.Say("yutnori.story"), g.openStory), playOn))
	status := layout.Sized(0, look.Enlarged(statusHeight), layout.Layers(banner.Container, afterwards))
	stage := &stage{
		mat: newMat(env, options, func() { m.Hurry() }, m.flickSticks), air: newAir(), board: board, status: status, tray: tray, sides: sides,
		parts: layout.AroundBoard(layout.Game{
			Above: sides.Container, Board: board, Aspect: 1, Status: status, Headline: look.Enlarged(headlineHeight),
			Extra: layout.Column(0, chances.Container, layout.Grow(beside)), Controls: buttons.Container,
		}),
	}
	m.Fill(p)
	p.Content, p.Key = stage.build(), g.key

	screen.Bind(p, m.preferences, func(chosen preferences) {
		board.namesStations = chosen.StationNames
		layout.SetVisible(chances.Container, m.showsChances())
	})
	screen.Bind(p, m.timeline.chances, chances.show)
	screen.Bind(p, m.standing, func(s standing) {
		result.show(s)
		layout.SetVisible(banner.Container, !s.state.Over())
		layout.SetVisible(afterwards, s.state.Over())
		layout.SetVisible(playOn, s.state.CanPlayOn() && !s.company.IsGuest)
	})
	p.Bind(func() { p.Menu = g.menu() }, m.standing, m.preferences)
	p.Bind(func() {
		s := m.picture()
		sides.show(s)
		board.show(s)
		tray.show(s)
		layout.SetVisible(tray, !s.state.Over())
		banner.show(s, m.tip.Now())
		buttons.show(s)
		stage.air.show(s)
		stage.air.progress = float32(m.progress.Now())
		stage.arrange(stage.Size())
	}, m.standing, m.motion, m.call, m.choice, m.tip, m.preferences)
	screen.Bind(p, m.progress, stage.air.showProgress)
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
	return append(items, g.howTo(), g.model.ShareItem())
}

var throwKeys = map[fyne.KeyName]yutnori.Throw{
	fyne.Key1: yutnori.Do, fyne.Key2: yutnori.Gae, fyne.Key3: yutnori.Geol,
	fyne.Key4: yutnori.Yut, fyne.Key5: yutnori.Mo, fyne.Key6: yutnori.BackDo, fyne.Key7: yutnori.Nak,
}

func (g *game) key(key screen.Key) bool {
	m := g.model
	throw, isThrow := throwKeys[key.Name]
	switch {
	case controls.IsConfirm(key.Name) && m.standing.Now().state.Over():
		if key.Name != fyne.KeySpace { // which may have been meant for one more throw
			m.Rematch()
		}
	case controls.IsConfirm(key.Name):
		m.confirm()
	case isThrow && m.standing.Now().state.Phase == yutnori.Throwing:
		m.enterThrow(throw)
	case isThrow:
		m.tapChip(throw)
	case key.Name == fyne.KeyRight || key.Name == fyne.KeyDown:
		m.point(1)
	case key.Name == fyne.KeyLeft || key.Name == fyne.KeyUp:
		m.point(-1)
	default:
		return m.Key(key, m.toggleHint, g.SetUp)
	}
	return true
}
