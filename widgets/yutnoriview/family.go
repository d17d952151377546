package yutnoriview

import (
	"strconv"

	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
)

// family is the sheet for a table of people: their own sticks, who starts, names and teams.
func (g *game) family(p *screen.Page) {
	env := g.env
	options, remember := g.draft()
	starts := controls.Choice(&options.OpeningThrow, []bool{false, true},
		func(byThrow bool) string { return env.Say("yutnori.starts-" + strconv.FormatBool(byThrow)) }, remember)
	people := g.newRoster(options, remember, true)
	p.Leave = people.addTyped
	env.Info(p, env.Say("yutnori.family"),
		controls.Toggle(env.Say("yutnori.real-sticks"), env.Say("yutnori.real-sticks-detail"), &options.RealSticks, remember),
		people.Container,
		controls.Captioned(env.Say("yutnori.who-starts"), starts))
}

// changePlayers is the sheet for whoever leaves or arrives during a game.
func (g *game) changePlayers() {
	game := g.model.Game()
	options := flow.Clone(game.Options())
	g.env.Push(func(p *screen.Page) {
		people := g.newRoster(&options, func() {}, false)
		p.Leave = func() {
			people.addTyped()
			flow.RememberNames(g.env.Store, options)
			if g.model.Game().Started.Equal(game.Started) { // another copy of the app may have begun a game
				g.model.Amend(options)
			}
		}
		g.env.Info(p, g.env.Say("yutnori.change-players"), people.Container)
	})
}
