package snakeview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/snake"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/realtime"
)

func (g *game) SetUp(p *host.Page) {
	env, options := g.env, g.live.Slot.Options()
	rule, best := kit.Note(""), kit.Heading("", 15).Centred()
	describe := func() {
		rule.SetText(env.Say("snake.rule-" + string(options.Mode)))
		best.SetText(env.Count("snake.best-here", g.best(options)))
	}
	describe()
	changed := func() {
		g.live.Slot.Remember(options)
		describe()
		env.Relayout()
	}
	env.SetUpSheet(p, host.SetUp{
		Game: options.Game(), Replaces: g.Unfinished(), HowTo: g.howTo(),
		Rows: []fyne.CanvasObject{
			kit.Field(env.Say("snake.mode"), kit.Choice(&options.Mode, modes, g.modeName, changed), rule),
			kit.Field(env.Say("snake.size"), kit.Choice(&options.Size, sizes, g.sizeName, changed)),
			kit.Field(env.Say("snake.pace"), kit.Choice(&options.Pace, paces, g.paceName, changed)),
			best,
			kit.Link(env.Say("snake.watch"), env.Say("snake.watch-detail"), func() { g.watch(options) }),
		},
		Start: func() {
			g.live.Start(options)
			env.Open(g.Play)
		},
	})
}

func (g *game) watch(options snake.Options) {
	if played, err := autopilotGame(options, g.env.NewSeed()); err == nil {
		g.env.Push(realtime.Playback(g.env, "snake.watch", played, g.newView))
	}
}
