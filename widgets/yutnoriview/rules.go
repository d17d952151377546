package yutnoriview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
)

func presetName(env *host.Env, rules yutnori.Rules) string {
	switch rules.Pieces = yutnori.MaxPieces; rules {
	case yutnori.Standard():
		return env.Say("yutnori.preset-standard")
	case yutnori.Family():
		return env.Say("yutnori.preset-family")
	}
	return env.Say("yutnori.preset-own")
}

func rulesSummary(env *host.Env, rules yutnori.Rules) string {
	return presetName(env, rules) + " · " + env.Count("yutnori.piece-count", int(rules.Pieces))
}

func (g *game) houseRules(p *host.Page) {
	env := g.env
	options, remember := g.draft()
	rules := &options.Rules
	presets, details := kit.Layers(), kit.Column(6)
	var listPresets, listDetails func()
	changed := func(relist *func()) func() {
		return func() {
			remember()
			(*relist)()
			env.Relayout()
		}
	}
	listPresets = func() {
		presets.Objects = []fyne.CanvasObject{kit.Choice(rules, []yutnori.Rules{yutnori.Standard(), yutnori.Family()},
			func(preset yutnori.Rules) string { return presetName(env, preset) }, changed(&listDetails))}
	}
	listDetails = func() {
		details.Objects = []fyne.CanvasObject{kit.Field(env.Say("yutnori.pieces"),
			kit.Choice(&rules.Pieces, []uint8{1, 2, 3, 4}, func(n uint8) string { return strconv.Itoa(int(n)) }, changed(&listPresets)))}
		for _, s := range rules.Switches() {
			key := "yutnori.rule-" + s.Name
			details.Add(kit.Toggle(env.Say(key+".title"), env.Say(key+".on"), s.On, changed(&listPresets)))
		}
	}
	listPresets()
	listDetails()
	env.Info(p, env.Say("yutnori.house-rules"), presets, kit.Note(env.Say("yutnori.presets-detail")), details)
}

func (g *game) rulesInForce(p *host.Page) {
	env, rules := g.env, g.slot.Game().Options().Rules
	rows := []fyne.CanvasObject{kit.Heading(rulesSummary(env, rules), 16)}
	for _, s := range rules.Switches() {
		key := "yutnori.rule-" + s.Name
		if *s.On {
			rows = append(rows, kit.Titled(env.Say(key+".title"), env.Say(key+".on")))
		} else if s.On != &rules.BackDoEnters || !rules.NoBackDo {
			rows = append(rows, kit.Body(env.Say(key+".off")))
		}
	}
	env.Info(p, env.Say("yutnori.rules-in-force"), append(rows, kit.Note(env.Say("yutnori.fair")))...)
}
