package yutnoriview

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/play"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
)

func (g *game) Play(p *screen.Page) {
	m := g.model
	buttons := stage.NewButtons()
	view := m.NewStage(buttons.Container)
	playOn := g.offerAfterwards(view, m, func() { m.HostMove(yutnori.PlayOn) })
	m.Present(p, view, func(s *scene.Picture) {
		view.Narrate(*s, m.CaptionOf(*s))
		g.showButtons(buttons, *s)
		layout.SetVisible(playOn, s.State.CanPlayOn() && !s.IsGuest)
	})
	p.Key = g.key
	p.ShowsResult = func() bool { return m.Standing.Now().State.Over() }
	p.Bind(func() { p.Menu = g.menu() }, m.Standing, m.Preferences)
}

func (g *game) showButtons(b *stage.Buttons, s scene.Picture) {
	env, m, over := g.env, g.model, s.State.Over()
	b.GivesWay = s.Options.RealSticks && s.Awaits(yutnori.Throwing)
	b.Left.Become(env.Say("app.undo"), controls.Plain, m.Undo)
	b.Left.SetEnabled(s.CanUndo && !s.IsGuest)
	b.Right.Become(env.Say("app.hint"), controls.ChosenIf(s.IsHinted()), m.ToggleHint)
	b.Right.SetEnabled(over || s.Awaits(yutnori.Moving) && !s.InRoom && !s.State.InLastRound())
	if !over {
		m.OfferPlay(b.Main, s)
		return
	}
	again, isAllowed := m.Again()
	if s.Options.Series.BestOf > 0 && !s.IsFinal && !s.Practice && !m.IsFixture() {
		again = env.Say("yutnori.next-game")
	}
	b.Main.Become(again, controls.Main, m.Rematch)
	b.Main.SetEnabled(isAllowed)
	b.Right.Become(env.Say("review.title"), controls.Plain, func() { env.Push(g.trainer.Review(m.Game())) })
}

func (g *game) menu() []screen.MenuItem {
	env, chances := g.env, "yutnori.show-chances"
	if g.model.Preferences.Now().Chances {
		chances = "yutnori.hide-chances"
	}
	s := g.model.Standing.Now()
	item := func(key string, do func()) screen.MenuItem { return screen.MenuItem{Title: env.Say(key), Do: do} }
	items := []screen.MenuItem{g.model.NewGameItem(g.sheets.Next()), g.model.TogetherItem()}
	if !s.InRoom {
		items = append(items, item(chances, g.model.ToggleChances))
	}
	items = append(items, item("yutnori.rules-in-force", func() { env.Push(g.sheets.RulesInForce) }))
	if !s.InRoom && !g.model.IsFixture() && slices.ContainsFunc(s.Options.Sides, yutnori.Side.IsPerson) {
		items = append(items, item("yutnori.change-players", g.sheets.ChangePlayers))
	}
	if s.State.CanReferee() && !s.IsGuest {
		items = append(items, item("yutnori.referee", g.sheets.OpenReferee))
	}
	if !s.InRoom && !s.State.Over() && !s.State.InOpening() {
		items = append(items, item("coach.analysis", func() {
			g.model.NoteHint()
			g.trainer.Analyse(s.State.Position, s.Options)
		}))
	}
	items = append(items, podiumItems(env, g.model.Game(), g.showPodium)...)
	sticks := play.JustTheSticks(env, func() yutnori.Rules { return s.Options.Rules })
	return append(items, sticks, play.HowTo(env), g.model.ShareItem())
}

func (g *game) key(key screen.Key) bool {
	m := g.model
	if !controls.IsConfirm(key.Name) || !m.Standing.Now().State.Over() {
		return m.ChoosingKey(key) || m.Key(key, m.ToggleHint, g.sheets.Next())
	}
	if key.Name != fyne.KeySpace { // which may have been meant for one more throw
		m.Rematch()
	}
	return true
}
