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
	env, options := g.env, g.slot.Options()
	variant := tictactoe.Variant{Size: options.Size, Line: options.Line}
	var marks *fyne.Container
	changed := func() {
		options.Size, options.Line = variant.Size, variant.Line
		g.slot.Remember(options)
		layout.SetVisible(marks, options.Computer != tictactoe.Person)
		env.Relayout()
	}
	options.ComputerMark = cmp.Or(options.ComputerMark, tictactoe.O)

	levels := controls.Choice(&options.Computer,
		[]tictactoe.Level{tictactoe.Easy, tictactoe.Medium, tictactoe.Perfect, tictactoe.Person},
		func(level tictactoe.Level) string {
			return env.Say("tictactoe.level-" + cmp.Or(string(level), peopleKind))
		}, changed)
	marks = controls.Captioned(env.Say("tictactoe.you-play"), controls.Choice(&options.ComputerMark,
		[]tictactoe.Mark{tictactoe.O, tictactoe.X},
		func(computer tictactoe.Mark) string { return env.Say("tictactoe.against-" + computer.String()) }, changed))
	layout.SetVisible(marks, options.Computer != tictactoe.Person)
	boards := controls.ChoiceGrid(2, &variant, tictactoe.Variants(),
		func(v tictactoe.Variant) string { return variantName(env, v) }, changed)

	env.SetUpSheet(p, screen.SetUp{
		Game: options.Game(), Replaces: g.Unfinished(), HowTo: g.howTo(),
		Rows: []fyne.CanvasObject{controls.Captioned(env.Say("tictactoe.opponent"), levels), marks, controls.Captioned(env.Say("tictactoe.board"), boards)},
		Start: func() {
			g.slot.Start(g.withTally(options))
			env.Open(g.Play)
		},
	})
}

// withTally carries the running tally on, if the set-up has not changed.
func (g *game) withTally(options tictactoe.Options) tictactoe.Options {
	if last := g.slot.Saved(); last != nil {
		same := options
		if same.Tally = last.Options().Tally; same == last.Options() {
			options.Tally = same.Tally.After(last.State())
		}
	}
	return options
}
