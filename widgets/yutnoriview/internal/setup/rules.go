package setup

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/setup"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/stakes"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/text"
)

// houseRules returns the sheet of the rules. It leaves out what a way in has no use for.
func (s *Sheets) houseRules(way screen.Way) screen.Screen {
	return func(p *screen.Page) {
		env := s.env
		options, remember := s.draft()
		sticks := controls.Toggle(env.Say("yutnori.real-sticks"), env.Say("yutnori.real-sticks-detail"),
			&options.RealSticks, remember)
		layout.SetVisible(sticks, way == screen.RoundThisScreen || way == screen.InTournament)
		places := controls.Toggle(env.Say("yutnori.places"), env.Say("yutnori.places-detail"),
			&options.Rules.Places, remember)
		layout.SetVisible(places, way == screen.RoundThisScreen && len(options.Sides) > 2)
		series := controls.Choice(&options.Series.BestOf, []int{0, 3, 5},
			func(bestOf int) string { return text.SeriesName(env, bestOf) }, remember)
		pieces := controls.Choice(&options.Rules.Pieces, []uint8{1, 2, 3, 4},
			func(n uint8) string { return strconv.Itoa(int(n)) }, remember)
		starts := controls.Choice(&options.OpeningThrow, []bool{false, true},
			func(byThrow bool) string { return env.Say("yutnori.starts-" + strconv.FormatBool(byThrow)) }, remember)
		limits := controls.Choice(&options.Minutes, yutnori.TimeLimits(),
			func(minutes int) string { return text.LimitName(env, minutes) }, remember)
		atStake := stakes.Link(env, &options.Stake, remember)
		layout.SetVisible(atStake, way == screen.RoundThisScreen)
		ownBoard := controls.Link(env.Say("yutnori.own-board"), "", func() { env.Push(s.ownBoard) })
		length := controls.Captioned(env.Say("yutnori.series"), series, places)
		start := controls.Captioned(env.Say("yutnori.who-starts"), starts)
		layout.SetVisible(length, way != screen.InTournament)
		layout.SetVisible(start, way != screen.InTournament)
		presets, switches := s.presetsAndSwitches(options, remember)
		env.Info(p, env.Say("yutnori.house-rules"),
			layout.Column(6, presets, controls.Note(env.Say("yutnori.presets-detail"))),
			layout.Column(6, sticks, layout.Grid(2, 6, ownBoard, atStake)),
			length,
			controls.Captioned(env.Say("yutnori.time-limit"), limits),
			switches,
			controls.Captioned(env.Say("yutnori.pieces"), pieces),
			start)
	}
}

// presetsAndSwitches returns two sets of controls, each of which follows the other.
func (s *Sheets) presetsAndSwitches(options *yutnori.Options, remember func()) (presets, switches *fyne.Container) {
	env := s.env
	presets, switches = layout.Layers(), layout.Column(6)
	var listPresets func()
	listSwitches := func() {
		switches.Objects = nil
		for _, rule := range options.Rules.Switches() {
			key := "yutnori.rule-" + rule.Name
			switches.Add(controls.Toggle(env.Say(key+".title"), env.Say(key+".on"), rule.On, func() {
				remember()
				listPresets()
				env.Relayout()
			}))
		}
	}
	apply := func(preset setup.Preset) {
		applied, err := preset.Apply(env.Store, *options)
		if err != nil {
			s.refuseBoard(err)
			return
		}
		*options = applied
		remember()
		listSwitches()
		env.Relayout()
	}
	listPresets = func() {
		chosen := setup.PresetOf(options.Rules)
		offered := []setup.Preset{setup.Standard, setup.Family, setup.Festival}
		name := func(p setup.Preset) string { return text.PresetName(env, p) }
		presets.Objects = []fyne.CanvasObject{controls.Choice(&chosen, offered, name, func() { apply(chosen) })}
	}
	listPresets()
	listSwitches()
	return presets, switches
}

// RulesInForce is the sheet that lists the rules of the game being played.
func (s *Sheets) RulesInForce(p *screen.Page) {
	env, options := s.env, s.model.Game().Options()
	rules := options.Rules
	rows := []fyne.CanvasObject{controls.Heading(text.RulesSummary(env, options), 16).Within(0)}
	if options.Stake.IsSet() {
		rows = append(rows, controls.Body(stakes.Line(env, options.Stake)))
	}
	if options.Minutes > 0 {
		rows = append(rows, controls.Titled(env.Say("yutnori.time-limit"), env.Say("yutnori.time-limit-detail")))
	}
	var told []string
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		mark := options.MarkAt(station)
		if mark == "" || slices.Contains(told, text.MarkDetail(env, options, station)) {
			continue
		}
		detail := text.MarkDetail(env, options, station)
		told = append(told, detail)
		rows = append(rows, layout.Row(look.Gap, layout.Sized(32, 0, controls.NewPicture(art.MarkFigures[mark])),
			layout.Grow(controls.Titled(env.Say("yutnori.mark-"+string(mark)+".title"), detail))))
	}
	for _, rule := range rules.Switches() {
		key := "yutnori.rule-" + rule.Name
		if *rule.On {
			rows = append(rows, controls.Titled(env.Say(key+".title"), env.Say(key+".on")))
		} else if rule.On != &rules.BackDoEnters || !rules.NoBackDo {
			rows = append(rows, controls.Body(env.Say(key+".off")))
		}
	}
	env.Info(p, env.Say("yutnori.rules-in-force"), append(rows, controls.Note(env.Say("yutnori.fair")))...)
}
