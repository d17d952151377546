package tictactoeview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// kinds returns the three kinds to choose by picture, over what the chosen one is and Classic's boards.
func (g *game) kinds() fyne.CanvasObject {
	env, variant := g.env, g.model.Slot.Options().Variant()
	cards, rings := layout.Grid(len(tictactoe.Kinds()), 6), map[tictactoe.Kind]fyne.CanvasObject{}
	about, forcedWin := controls.Body("").Centred().Within(4), controls.Note(env.Say("tictactoe.starter-always-can"))
	var boards fyne.CanvasObject
	show := func() {
		chosen := g.model.Slot.Options().Kind
		for kind, ring := range rings {
			layout.SetVisible(ring, kind == chosen)
		}
		layout.SetVisible(boards, chosen == tictactoe.Classic)
		layout.SetVisible(forcedWin, chosen == tictactoe.Classic && variant == tictactoe.Variant{Size: 4, Line: 3})
		layout.SetVisible(about, chosen != tictactoe.Classic)
		if about.Visible() {
			about.SetText(env.Say("tictactoe.about-" + kindKey(chosen)))
		}
	}
	choose := func(edit func(*tictactoe.Options)) {
		g.change(edit)
		show()
		env.Relayout()
	}
	name := func(v tictactoe.Variant) string { return variantName(env, v) }
	boards = controls.ChoiceGrid(2, &variant, tictactoe.Variants(), name, func() {
		choose(func(o *tictactoe.Options) { o.Size, o.Line = variant.Size, variant.Line })
	})
	for _, kind := range tictactoe.Kinds() {
		rings[kind] = &canvas.Rectangle{
			StrokeColor: look.Colours().Ink, StrokeWidth: look.Zoom(3),
			FillColor: paint.Fade(look.Colours().Glow, .14), CornerRadius: look.Zoom(look.Radius),
		}
		caption := controls.Heading(env.Say("tictactoe.kind-"+kindKey(kind)), 14).Centred()
		picture := layout.Sized(0, 68, controls.NewPicture(kindPictures[kind]))
		content := layout.Pad(5, 8, layout.Column(3, picture, caption))
		cards.Add(controls.NewCardButton(caption.Text(), layout.Layers(rings[kind], content), func() {
			choose(func(o *tictactoe.Options) { o.Kind = kind })
		}))
	}
	show()
	// The sheet keeps its height, so that the cards stay under the finger.
	details := layout.Sized(0, 3*look.Touch+2*6, layout.Layers(boards, about))
	return layout.Column(6, cards, details, forcedWin)
}
