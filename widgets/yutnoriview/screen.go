package yutnoriview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

func (g *game) Play(p *screen.Page) {
	env, m := g.env, g.model
	options := m.Game().Options()
	names := namer{env, options}

	sides, showSides := newSides(names)
	board := newBoard(env, m.tap)
	mat := newMat(env, m.throw, m.tapChip)
	entry, result := g.newThrowPad(options.Rules), newResultCard(names)
	chances := newChancesPanel(env, len(options.Sides))
	status := controls.NewStatus(16, 52)
	undo := controls.NewButton(env.Say("app.undo"), m.Undo).Repeating()
	main, coach := controls.NewButton("", nil), controls.NewButton("", nil)

	matHeight := float32(82)
	if options.RealSticks {
		matHeight = 2*look.Touch + 4
	}
	m.Fill(p)
	p.Content = layout.AroundBoard(layout.Game{
		Above: sides, Board: board, Aspect: 1, Status: status.Box, Controls: layout.Wrap(72, 6, undo, main, coach),
		Extra: layout.Column(4, chances.Container, layout.Grow(layout.Sized(0, matHeight, layout.Layers(mat, entry, result.Container)))),
	})
	p.Key = g.key

	screen.Bind(p, m.preferences, func(chosen preferences) {
		board.namesStations, p.Menu = chosen.StationNames, g.menu(chosen)
		layout.SetVisible(chances.Container, chosen.Chances)
	})
	screen.Bind(p, m.timeline.chances, chances.show)
	screen.Bind(p, m.standing, showSides)
	screen.Bind(p, m.standing, result.show)
	p.Bind(func() {
		s, taught := m.picture(), m.tip.Now()
		status.Set(statusLine(env, s), statusNote(env, s, taught))
		status.Stress(taught != noTip || s.recap.Passed != nil && s.motion == motion{})
	}, m.standing, m.motion, m.choice, m.tip)
	p.Bind(func() {
		s := m.picture()
		over, entering := s.state.Over(), s.options.RealSticks && s.awaits(yutnori.Throwing)
		board.show(s)
		mat.show(s)
		layout.SetVisible(mat, !over && !entering)
		layout.SetVisible(entry, entering)
		undo.SetEnabled(s.canUndo)
		main.SetEnabled(over || s.awaits(yutnori.Throwing) && !entering)
		coach.SetEnabled(over || s.awaits(yutnori.Moving))
		if over {
			main.Become(env.Say("app.again"), controls.Main, m.Rematch)
			coach.Become(env.Say("review.title"), controls.Plain, func() { env.Push(g.review(m.Game())) })
		} else {
			main.Become(env.Say("yutnori.throw"), controls.Main, m.throw)
			coach.Become(env.Say("app.hint"), controls.ChosenIf(s.hint != nil), m.toggleHint)
		}
		layout.Relayout(p.Content)
	}, m.standing, m.motion, m.choice, m.preferences)
	screen.Bind(p, m.progress, func(progress float64) {
		board.showProgress(progress)
		mat.showProgress(progress)
		result.showProgress(progress)
	})
}

func (g *game) menu(chosen preferences) []screen.MenuItem {
	env, chances := g.env, "yutnori.show-chances"
	if chosen.Chances {
		chances = "yutnori.hide-chances"
	}
	return []screen.MenuItem{
		{Title: env.Say("app.new-game"), Do: func() { env.Push(g.SetUp) }},
		{Title: env.Say(chances), Do: g.model.toggleChances},
		{Title: env.Say("yutnori.rules-in-force"), Do: func() { env.Push(g.rulesInForce) }},
		g.howTo(),
		g.model.ShareItem(),
	}
}

// newThrowPad returns the buttons on which a family enters what its own sticks showed.
func (g *game) newThrowPad(rules yutnori.Rules) *fyne.Container {
	var buttons []fyne.CanvasObject
	for _, throw := range []yutnori.Throw{yutnori.Do, yutnori.Gae, yutnori.Geol, yutnori.Yut, yutnori.Mo, yutnori.BackDo, yutnori.Nak} {
		if rules.Odds()[throw] > 0 {
			buttons = append(buttons, controls.NewButton(throwName(g.env, throw), func() { g.model.enterThrow(throw) }))
		}
	}
	return layout.Grid((len(buttons)+1)/2, 4, buttons...)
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
