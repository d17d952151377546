package yutnoriview

import (
	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// referee is the sheet on which a family with real sticks puts any piece anywhere, for a rule that we lack.
type referee struct {
	*game
	placer placer
}

func (g *game) openReferee() {
	m, r := g.model, &referee{game: g}
	position := func() yutnori.Position { return m.standing.Now().state.Position }
	r.placer = newPlacer(g.env, position, m.standing, r.extend)
	g.env.Push(r.build)
}

func (r *referee) build(p *screen.Page) {
	env, m := r.env, r.model
	undo, pass := controls.NewButton(env.Say("app.undo"), func() { r.act(m.Undo) }).Repeating(), controls.NewButton("", nil)
	env.Info(p, env.Say("yutnori.referee"), r.placer.rows(p, m.Game().Options())...)
	p.Footer = layout.Row(6, undo, layout.Grow(pass), layout.Sized(64, 0, p.Footer))
	env.CloseWhen(p, func() bool { return !m.standing.Now().state.CanReferee() }, m.standing) // a room answers later
	screen.Bind(p, m.standing, func(s standing) {
		pass.Become(env.Say("yutnori.referee-pass", words.With{"Name": namer{env, s.options}.side(s.state.Seat)}), controls.Plain,
			func() { r.extend(yutnori.Pass) })
		undo.SetEnabled(s.canUndo)
	})
}

func (r *referee) extend(move yutnori.Move) { r.act(func() { r.model.Extend(move) }) }

// act empties the hand, and leaves the sheet if the game is then another, or has no use for a referee.
func (r *referee) act(do func()) {
	r.placer.drop()
	do()
	if r.model.IsStale() || !r.model.Game().State().CanReferee() {
		r.env.Pop()
	}
}
