package snakeview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/snake"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
)

func (g *game) freePlayItem() screen.MenuItem {
	return screen.MenuItem{Title: g.env.Say("snake.free"), Do: func() { g.env.Push(g.freePlay) }}
}

func (g *game) freePlay(p *screen.Page) {
	env, options := g.env, g.run.Slot.Options()
	if options.Garden != nil { // only a file that was edited by hand remembers one
		options = snake.DefaultOptions()
	}
	rule, best := controls.Note(""), controls.Heading("", 15).Centred()
	describe := func() {
		rule.SetText(env.Say("snake.rule-" + string(options.Mode)))
		best.SetText(env.Count("snake.best-here", g.best(options).Score))
	}
	describe()
	changed := func() {
		g.run.Slot.Remember(options)
		describe()
		env.Relayout()
	}
	env.SetUpSheet(p, screen.SetUp{
		Game: options.Game(), Progress: g, HowTo: g.howTo(),
		Rows: []fyne.CanvasObject{
			controls.Captioned(env.Say("snake.mode"), controls.Choice(&options.Mode, modes, g.modeName, changed), rule),
			controls.Captioned(env.Say("snake.size"), controls.Choice(&options.Size, sizes, g.sizeName, changed)),
			controls.Captioned(env.Say("snake.pace"), controls.Choice(&options.Pace, paces, g.paceName, changed)),
			best,
			controls.Link(env.Say("snake.watch"), env.Say("snake.watch-detail"), func() { g.watch(options) }),
		},
		Start: func() { g.run.Start(options) },
	})
	p.Title = env.Say("snake.free")
}

func (g *game) watch(options snake.Options) {
	if played, err := snake.AutopilotGame(options, g.env.NewSeed()); err == nil {
		g.env.Push(g.run.Playback("snake.watch", played, g.playbackView))
	}
}
