package yutnoriview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
)

// buttons are the main action, between Undo and the coach or in a narrow column above them.
type buttons struct {
	*fyne.Container
	game              *game
	undo, main, coach *controls.Button
}

func (g *game) newButtons() *buttons {
	b := &buttons{game: g, main: controls.NewButton("", nil), coach: controls.NewButton("", nil).OneLine()}
	b.undo = controls.NewButton(g.env.Say("app.undo"), g.model.Undo).OneLine().Repeating()
	b.Container = layout.Fitted(b.heightFor, layout.Arrange(b.arrange, b.undo, b.main, b.coach))
	return b
}

func (b *buttons) heightFor(width float32) float32 {
	if width < look.Zoom(narrow) && b.main.Visible() {
		return look.Zoom(2*look.Touch + 6)
	}
	return look.Zoom(look.Touch)
}

func (b *buttons) arrange(size fyne.Size) {
	gap, height := look.Zoom(6), look.Zoom(look.Touch)
	undo := max(height, (size.Width-gap)*0.47) // Review is the longer word
	coach := size.Width - gap - undo
	if size.Width >= look.Zoom(narrow) && b.main.Visible() {
		undo, coach = size.Width/4, size.Width/4
		layout.Place(b.main, undo+gap, 0, size.Width/2-2*gap, height)
	} else {
		layout.Place(b.main, 0, 0, size.Width, height)
	}
	layout.Place(b.undo, 0, size.Height-height, undo, height)
	layout.Place(b.coach, size.Width-coach, size.Height-height, coach, height)
}

func (b *buttons) show(s picture) {
	env, m, over := b.game.env, b.game.model, s.state.Over()
	b.undo.SetEnabled(s.canUndo)
	layout.SetVisible(b.main, over || !s.options.RealSticks)
	b.main.SetEnabled(over || s.state.Phase == yutnori.Throwing && !s.isComputer(s.state.Seat))
	b.coach.SetEnabled(over || s.awaits(yutnori.Moving))
	if over {
		b.main.Become(env.Say("app.again"), controls.Main, m.Rematch)
		b.coach.Become(env.Say("review.title"), controls.Plain, func() { env.Push(b.game.review(m.Game())) })
	} else {
		b.main.Become(env.Say("yutnori.throw"), controls.Main, m.throw)
		b.coach.Become(env.Say("app.hint"), controls.ChosenIf(s.hint != nil), m.toggleHint)
	}
}
