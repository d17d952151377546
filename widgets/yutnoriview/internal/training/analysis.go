package training

import (
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/play"
	"madang/widgets/yutnoriview/internal/scene"
)

// analysis is the board on which any position is set up, ranked and played through.
type analysis struct {
	trainer *Trainer
	model   *play.Model
	// source has the sides and the sticks for playing on. Without sides, the mover meets Master.
	source yutnori.Options
}

// Analyse opens the analysis board on a position that is not won.
func (t *Trainer) Analyse(p yutnori.Position, source yutnori.Options) { t.openAnalysis(p, source) }

func (t *Trainer) openAnalysis(p yutnori.Position, source yutnori.Options) *analysis {
	source.Sides = yutgame.StillPlaying(source.Sides, p)
	config := play.Config{Coached: true, Chances: true, ThrowPrompt: "coach.do-pick-throw", OnChange: t.noteRanked}
	a := &analysis{t, t.model.Another(config), source}
	a.setOut(p)
	t.env.Push(a.build)
	return a
}

// noteRanked keeps a position that the board has ranked from being handed in as a puzzle.
func (t *Trainer) noteRanked(game *yutnori.Record) {
	if state := game.State(); state.Phase == yutnori.Moving {
		t.solved.NoteShown(state.Position, t.env.Clock.Now())
	}
}

func (a *analysis) setOut(p yutnori.Position) {
	a.model.SetOut(p, yutnori.Options{Sides: people(p), RealSticks: true})
}

func (a *analysis) build(p *screen.Page) {
	env, m := a.trainer.env, a.model
	undo := controls.NewButton(env.Say("app.undo"), m.Undo).Repeating().OneLine()
	move := controls.NewButton("", nil).OneLine()
	edit := controls.NewButton(env.Say("coach.set-up"), a.edit)
	playOn := controls.NewButton(env.Say("coach.play-on"), a.playOn)
	view := m.NewStage(layout.Wrap(look.Touch, 6, undo, edit, playOn, move))
	m.Present(p, view, func(s *scene.Picture) {
		view.Narrate(*s, m.CaptionOf(*s))
		m.OfferMove(move, *s)
		undo.SetEnabled(s.CanUndo)
		playOn.SetEnabled(!s.State.Over())
	})
	p.Title, p.Key, p.Awake = env.Say("coach.analysis"), m.ChoosingKey, false
}

// edit starts from the last position that was not won.
func (a *analysis) edit() {
	game := a.model.Game()
	if game.State().Over() {
		game = game.Prefix(len(game.Moves()) - 1)
	}
	openEditor(a.trainer.env, game.State().Position, a.setOut)
}

func (a *analysis) playOn() {
	env, live, p := a.trainer.env, a.trainer.model, a.model.Game().State().Position
	if p.Phase == yutnori.Won { // its last move is still being shown
		return
	}
	env.Replace(a.source.Game(), func() { live.SetOut(p, a.source) })
}

// people seats a person on each side of a position.
func people(p yutnori.Position) []yutnori.Side { return make([]yutnori.Side, p.Sides) }
