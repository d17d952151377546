package yutnoriview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
)

func presetName(env *screen.Env, rules yutnori.Rules) string {
	rules.Pieces = yutnori.MaxPieces
	switch rules {
	case yutnori.Standard():
		return env.Say("yutnori.preset-standard")
	case yutnori.Family():
		return env.Say("yutnori.preset-family")
	}
	return env.Say("yutnori.preset-own")
}

func rulesSummary(env *screen.Env, rules yutnori.Rules) string {
	return presetName(env, rules) + " · " + env.Count("yutnori.piece-count", int(rules.Pieces))
}

func (g *game) houseRules(p *screen.Page) {
	env := g.env
	options, remember := g.draft()
	rules := &options.Rules
	presets, details := layout.Layers(), layout.Column(6)
	var listPresets, listDetails func()
	changed := func(relist *func()) func() {
		return func() {
			remember()
			(*relist)()
			env.Relayout()
		}
	}
	listPresets = func() {
		standard, family := yutnori.Standard(), yutnori.Family()
		standard.Pieces, family.Pieces = rules.Pieces, rules.Pieces
		presets.Objects = []fyne.CanvasObject{controls.Choice(rules, []yutnori.Rules{standard, family},
			func(preset yutnori.Rules) string { return presetName(env, preset) }, changed(&listDetails))}
	}
	listDetails = func() {
		details.Objects = []fyne.CanvasObject{controls.Captioned(env.Say("yutnori.pieces"),
			controls.Choice(&rules.Pieces, []uint8{1, 2, 3, 4}, func(n uint8) string { return strconv.Itoa(int(n)) }, changed(&listPresets)))}
		for _, s := range rules.Switches() {
			key := "yutnori.rule-" + s.Name
			details.Add(controls.Toggle(env.Say(key+".title"), env.Say(key+".on"), s.On, changed(&listPresets)))
		}
	}
	listPresets()
	listDetails()
	env.Info(p, env.Say("yutnori.house-rules"), presets, controls.Note(env.Say("yutnori.presets-detail")), details)
}

func (g *game) rulesInForce(p *screen.Page) {
	env, rules := g.env, g.model.Game().Options().Rules
	rows := []fyne.CanvasObject{controls.Heading(rulesSummary(env, rules), 16)}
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
