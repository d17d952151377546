package setup

import (
	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/text"
)

// referee is the sheet on which a family with real sticks puts any piece anywhere, for a rule that we lack.
type referee struct {
	*Sheets
	placer board.Placer
}

// OpenReferee opens the referee's sheet.
func (s *Sheets) OpenReferee() {
	m, r := s.model, &referee{Sheets: s}
	position := func() yutnori.Position { return m.Standing.Now().State.Position }
	r.placer = board.NewPlacer(s.env, position, m.Standing, r.extend)
	s.env.Push(r.build)
}

func (r *referee) build(p *screen.Page) {
	env, m := r.env, r.model
	undo := controls.NewButton(env.Say("app.undo"), func() { r.act(m.Undo) }).Repeating()
	pass := controls.NewButton("", nil)
	env.Info(p, env.Say("yutnori.referee"), r.placer.Rows(p, m.Game().Options())...)
	p.Footer = layout.Row(6, undo, layout.Grow(pass), layout.Sized(64, 0, p.Footer))
	env.CloseWhen(p, func() bool { return !m.Standing.Now().State.CanReferee() }, m.Standing) // a room answers later
	screen.Bind(p, m.Standing, func(s scene.Standing) {
		name := text.NewNamer(env, s.Options).Side(s.State.Seat)
		pass.Become(env.Say("yutnori.referee-pass", words.With{"Name": name}), controls.Plain,
			func() { r.extend(yutnori.Pass) })
		undo.SetEnabled(s.CanUndo)
	})
}

func (r *referee) extend(move yutnori.Move) { r.act(func() { r.model.HostMove(move) }) }

// act empties the hand, and leaves the sheet if the game is then another, or has no use for a referee.
func (r *referee) act(do func()) {
	r.placer.Drop()
	do()
	if r.model.IsStale() || !r.model.Game().State().CanReferee() {
		r.env.Pop()
	}
}
