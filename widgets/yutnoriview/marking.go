package yutnoriview

import (
	"errors"
	"slices"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
)

// These are the sheets on which a family marks its own board.

var refusalKeys = map[error]string{
	yutnori.ErrMarkOnHome: "yutnori.refused-home", yutnori.ErrJumpTarget: "yutnori.refused-jump", yutnori.ErrNoWayHome: "yutnori.refused-no-way",
	yutnori.ErrTwoMarks: "yutnori.refused-festival",
}

func (g *game) refuseBoard(err error) {
	message := err.Error()
	for cause, key := range refusalKeys {
		if errors.Is(err, cause) {
			message = g.env.Say(key)
		}
	}
	g.env.Tell(g.env.Say("yutnori.own-board"), message)
}

// setMark puts a mark, or none, in place of whatever a station has.
func setMark(options *yutnori.Options, station yutnori.Station, mark yutnori.Mark) error {
	rules, err := options.Rules.WithMark(station, mark)
	if err == nil { // a jump that is taken away may have been the only way on
		_, err = yutnori.Options{Rules: rules, Sides: options.Sides}.Start(0)
	}
	if err == nil {
		options.Rules = rules
		options.Missions = slices.DeleteFunc(slices.Clone(options.Missions), func(m yutnori.Mission) bool { return m.At == station })
	}
	return err
}

// mark closes the top sheet and remembers a mark with its missions, or says why the board cannot have it.
func (g *game) mark(station yutnori.Station, mark yutnori.Mark, missions ...yutnori.Mission) {
	options, remember := g.draft()
	if err := setMark(options, station, mark); err != nil {
		g.refuseBoard(err)
		return
	}
	options.Missions = append(options.Missions, missions...)
	remember()
	g.env.Pop()
}

func (g *game) tapStation(station yutnori.Station) {
	if station == yutnori.Home {
		g.refuseBoard(yutnori.ErrMarkOnHome)
		return
	}
	g.env.Push(func(p *screen.Page) { g.chooseMark(p, station) })
}

func (g *game) chooseMark(p *screen.Page, station yutnori.Station) {
	env, rows := g.env, layout.Column(6)
	offer := func(mark effect, do func()) {
		key := "yutnori.mark-" + string(mark)
		rows.Add(controls.BadgedLink(markArts[mark], env.Say(key+".title"), env.Say(key+".detail"), do))
	}
	goOn := func(next func(*screen.Page, yutnori.Station)) func() {
		return func() {
			env.Pop()
			env.Push(func(p *screen.Page) { next(p, station) })
		}
	}
	offer(pit, func() { g.mark(station, yutnori.Mark{Kind: yutnori.Pit}) })
	offer(twin, func() { g.mark(station, yutnori.Mark{Kind: yutnori.Twin}) })
	offer(jump, goOn(g.chooseTarget))
	offer(mission, goOn(g.chooseMission))
	if markAt(g.model.Slot.Options(), station) != "" {
		rows.Add(controls.NewButton(env.Say("yutnori.unmark"), func() { g.mark(station, yutnori.Mark{}) }))
	}
	p.Sheet, p.Title, p.Content = true, env.Say("yutnori.mark-station"), rows
}

func (g *game) chooseTarget(p *screen.Page, station yutnori.Station) {
	options, _ := g.draft()
	p.Sheet, p.Title = true, g.env.Say("yutnori.jump-where")
	p.Content = newPlan(g.env, options, ringAt(station), func(target yutnori.Station) {
		g.mark(station, yutnori.Mark{Kind: yutnori.Jump, To: target})
	})
}

func (g *game) chooseMission(p *screen.Page, station yutnori.Station) {
	env := g.env
	own, _ := g.model.Slot.Options().MissionAt(station)
	// What is typed is kept at once, however the sheet is left.
	entry := controls.NewEntry(own.Text, env.Count("yutnori.mission-own", yutnori.MaxMission), yutnori.MaxMission, func(typed string) {
		options, remember := g.draft()
		if setMark(options, station, yutnori.Mark{}) == nil && typed != "" {
			options.Missions = append(options.Missions, yutnori.Mission{At: station, Text: typed})
		}
		remember()
	})
	ready := controls.Captioned(env.Say("yutnori.missions-ready"))
	for _, key := range readyMissions {
		chosen := yutnori.Mission{At: station, Ready: key}
		ready.Add(controls.NewButton(missionText(env, chosen), func() { g.mark(station, yutnori.Mark{}, chosen) }).Styled(controls.ChosenIf(own == chosen)))
	}
	env.Info(p, env.Say("yutnori.mark-mission.title"), entry, ready)
}
