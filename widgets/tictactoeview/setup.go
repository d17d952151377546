package tictactoeview

import (
	"cmp"

	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
)

func (g *game) SetUp(p *screen.Page) {
	env, options := g.env, g.model.Slot.Options()
	variant := options.Variant()
	var marks *fyne.Container
	forcedWin := controls.Note(env.Say("tictactoe.x-always-can"))
	show := func() {
		layout.SetVisible(marks, options.Computer != tictactoe.Person)
		layout.SetVisible(forcedWin, variant == tictactoe.Variant{Size: 4, Line: 3})
	}
	changed := func() {
		options.Size, options.Line = variant.Size, variant.Line
		g.model.Slot.Remember(options)
		show()
		env.Relayout()
	}
	options.ComputerMark = cmp.Or(options.ComputerMark, tictactoe.O)

	levels := controls.Choice(&options.Computer,
		[]tictactoe.Level{tictactoe.Easy, tictactoe.Medium, tictactoe.Perfect, tictactoe.Person},
		func(level tictactoe.Level) string { return levelName(env, level) }, changed)
	marks = controls.Captioned(env.Say("tictactoe.you-play"), controls.Choice(&options.ComputerMark,
		[]tictactoe.Mark{tictactoe.O, tictactoe.X},
		func(computer tictactoe.Mark) string { return env.Say("tictactoe.against-" + computer.String()) }, changed))
	show()
	boards := controls.ChoiceGrid(2, &variant, tictactoe.Variants(),
		func(v tictactoe.Variant) string { return variantName(env, v) }, changed)

	env.SetUpSheet(p, screen.SetUp{
		Game: options.Game(), Progress: g, HowTo: g.howTo(),
		Rows: []fyne.CanvasObject{
			controls.Captioned(env.Say("tictactoe.opponent"), levels), marks,
			controls.Captioned(env.Say("tictactoe.board"), boards, forcedWin),
		},
		Start: func() { g.model.Start(options) },
		Host:  func() { g.model.Host(options) },
	})
}
