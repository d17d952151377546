package yutnoriview

import (
	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/play"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
	"madang/widgets/yutnoriview/internal/stats"
)

// ending returns the screen of a game in History as it ended. It is at a side table, so it saves nothing.
func (g *game) ending(played *yutnori.Record) screen.Screen {
	env, m := g.env, g.model.Another(play.Config{})
	m.Show(played)
	playOn := func() {
		env.Replace(played.Options().Game(), func() {
			g.model.Saved.Reopen(played)
			g.model.HostMove(yutnori.PlayOn)
		})
	}
	return func(p *screen.Page) {
		review := controls.NewButton(env.Say("review.title"), func() { env.Push(g.trainer.Review(played)) })
		view := m.NewStage(review.Styled(controls.Main))
		layout.SetVisible(g.offerAfterwards(view, m, playOn), played.State().CanPlayOn())
		m.Present(p, view, func(s *scene.Picture) { view.Narrate(*s, stage.Caption{}) })
		p.Menu, p.Confirm, p.Awake = []screen.MenuItem{m.ShareItem()}, review.Press, false
		p.Menu = append(p.Menu, podiumItems(env, played, func() { env.Push(podiumOf(env, played, nil)) })...)
	}
}

// offerAfterwards gives a stage the buttons for the end of a model's game, and returns the one that plays on.
func (g *game) offerAfterwards(view *stage.Stage, m *play.Model, playOn func()) *controls.Button {
	story := controls.NewButton(g.env.Say("yutnori.story"), func() { stats.OpenStory(g.env, m.Game()) })
	places := controls.NewButton(g.env.Say("yutnori.play-for-places"), playOn)
	view.Afterwards.Add(layout.Middle(layout.Grid(2, 6, story, places)))
	return places
}
