package yutnoriview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

func (g *game) houseRules(p *screen.Page) {
	env := g.env
	options, remember := g.draft()
	board := newPlan(env, options, ringAt(noStation), g.tapStation)
	presets, switches := layout.Layers(), layout.Column(6)
	var listPresets func()
	listSwitches := func() {
		switches.Objects = nil
		for _, s := range options.Rules.Switches() {
			key := "yutnori.rule-" + s.Name
			switches.Add(controls.Toggle(env.Say(key+".title"), env.Say(key+".on"), s.On, func() {
				remember()
				listPresets()
				env.Relayout()
			}))
		}
	}
	listPresets = func() {
		chosen := presetOf(options.Rules)
		presets.Objects = []fyne.CanvasObject{controls.Choice(&chosen, []preset{standard, family, festival},
			func(p preset) string { return presetName(env, p) },
			func() {
				if err := chosen.apply(options); err != nil {
					g.refuseBoard(err)
					return
				}
				remember()
				listSwitches()
				board.picture.Repaint()
				env.Relayout()
			})}
	}
	listPresets()
	listSwitches()
	places := controls.Toggle(env.Say("yutnori.places"), env.Say("yutnori.places-detail"), &options.Rules.Places, remember)
	layout.SetVisible(places, len(options.Sides) > 2)
	env.Info(p, env.Say("yutnori.house-rules"),
		layout.Column(6, presets, controls.Note(env.Say("yutnori.presets-detail"))),
		controls.Captioned(env.Say("yutnori.own-board-detail"), board),
		controls.Captioned(env.Say("yutnori.series"),
			controls.Choice(&options.Series.BestOf, []int{0, 3, 5}, func(bestOf int) string { return seriesName(env, bestOf) }, remember), places),
		controls.Captioned(env.Say("yutnori.pieces"),
			controls.Choice(&options.Rules.Pieces, []uint8{1, 2, 3, 4}, func(n uint8) string { return strconv.Itoa(int(n)) }, remember)),
		switches)
}

func (g *game) rulesInForce(p *screen.Page) {
	env, options := g.env, g.model.Game().Options()
	rules := options.Rules
	rows := []fyne.CanvasObject{controls.Heading(rulesSummary(env, options), 16).Within(0)}
	var told []string
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		mark := markAt(options, station)
		if mark == "" || slices.Contains(told, markDetail(env, options, station)) {
			continue
		}
		detail := markDetail(env, options, station)
		told = append(told, detail)
		rows = append(rows, layout.Row(look.Gap, layout.Sized(32, 0, controls.NewPicture(markArts[mark])),
			layout.Grow(controls.Titled(env.Say("yutnori.mark-"+string(mark)+".title"), detail))))
	}
	for _, s := range rules.Switches() {
		key := "yutnori.rule-" + s.Name
		if *s.On {
			rows = append(rows, controls.Titled(env.Say(key+".title"), env.Say(key+".on")))
		} else if s.On != &rules.BackDoEnters || !rules.NoBackDo {
			rows = append(rows, controls.Body(env.Say(key+".off")))
		}
	}
	env.Info(p, env.Say("yutnori.rules-in-force"), append(rows, controls.Note(env.Say("yutnori.fair")))...)
}
