package yutnoriview

import (
	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// analysis is the board on which any position is set up, ranked and played through.
type analysis struct {
	game  *game
	model *model
	// source has the sides and the sticks for playing on. Without sides, the mover meets Master.
	source yutnori.Options
}

// analyse opens the analysis board on a position that is not won.
func (g *game) analyse(p yutnori.Position, source yutnori.Options) *analysis {
	source.Sides = stillPlaying(source.Sides, p)
	a := &analysis{g, g.model.sideTable(analysing), source}
	a.model.isCoached = true
	a.setOut(p)
	g.env.Push(a.build)
	return a
}

// stillPlaying leaves out the sides that have taken a place, as the board does.
func stillPlaying(sides []yutnori.Side, p yutnori.Position) (left []yutnori.Side) {
	for seat, side := range sides {
		if !p.HasFinished(uint8(seat)) {
			left = append(left, side)
		}
	}
	return left
}

func (a *analysis) setOut(p yutnori.Position) {
	a.model.setOut(p, yutnori.Options{Sides: people(p), RealSticks: true})
}

func (a *analysis) build(p *screen.Page) {
	env, m := a.game.env, a.model
	undo, move := controls.NewButton(env.Say("app.undo"), m.Undo).Repeating().OneLine(), controls.NewButton("", nil).OneLine()
	edit, playOn := controls.NewButton(env.Say("coach.set-up"), a.edit), controls.NewButton(env.Say("coach.play-on"), a.askToPlayOn)
	view := newScenery(m, layout.Wrap(look.Touch, 6, undo, edit, playOn, move))
	view.fill(p, func(s *picture) {
		view.narrate(*s)
		m.offerMove(move, *s)
		undo.SetEnabled(s.canUndo)
		playOn.SetEnabled(!s.state.Over())
	})
	p.Title, p.Key, p.Awake = env.Say("coach.analysis"), m.choosingKey, false
}

// edit starts from the last position that was not won.
func (a *analysis) edit() {
	game := a.model.Game()
	if game.State().Over() {
		game = game.Prefix(len(game.Moves()) - 1)
	}
	openEditor(a.game.env, game.State().Position, a.setOut)
}

func (a *analysis) askToPlayOn() {
	env, live, p := a.game.env, a.game.model, a.model.Game().State().Position
	if p.Phase == yutnori.Won { // its last move is still being shown
		return
	}
	env.AskToReplace(env.Say("app.play-on"), a.source.Game(), live, func() { live.setOut(p, a.source) })
}
