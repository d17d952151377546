package journeyview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/gamecore/schedule"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/steering"
)

func (g *game) Play(p *screen.Page) {
	options := g.run.Now().Options
	trigger, f := steering.NewTrigger(g.toggleWall), g.newField(g.run.Now().State)
	layout.SetVisible(trigger, atlas().OffersWalls(options))
	f.race(g.runs().Best(options), g.rivalOn(options))
	view := f.view(func(s *journey.State) cues {
		next := g.pilot.wall(s)
		g.labelTrigger(trigger, next)
		return cues{wall: next, aim: g.pilot.Wish(), paws: g.preferences.GuardPath}
	})
	tip, pace := g.tip(options), g.paceName(options)
	g.run.Fill(p, view, realtime.Controls[journey.Options, *journey.State]{
		Trigger: trigger, Choices: g.choices, Key: g.key, Result: g.resultOf,
		Advice: func(s snapshot) (line, note string) { return g.advice(s, tip, pace) },
	})
	p.Title, p.Night = g.mapName(options), true
	p.Menu = []screen.MenuItem{g.levelList(), g.howTo(), g.run.ShareItem()}
	screen.Bind(p, g.pilot.aim, func(grid.Direction) { f.board.point(g.pilot.Wish()) })

	var searching schedule.Stop
	enter, leave := p.Enter, p.Leave
	p.Enter = func() {
		enter()
		searching = g.findOldRuns(options, func() {
			f.race(g.runs().Best(options), f.rival)
			g.run.Refresh()
		})
	}
	p.Leave = func() {
		searching.Cancel()
		leave()
	}
}

func (g *game) labelTrigger(trigger *steering.Trigger, next wall) {
	switch colours := look.Colours(); next {
	case unarmed:
		trigger.Set(g.env.Say("journey.wall"), colours.Action, colours.OnAction)
	case armed:
		trigger.Set(g.env.Say("journey.wall-armed"), gold, night)
	case fatal:
		trigger.Set(g.env.Say("journey.wall-cancel"), colours.Ink, colours.Background)
	}
}

func (g *game) advice(s snapshot, tip, pace string) (line, note string) {
	switch env, warning := g.env, g.pilot.Warning(s.State); {
	case warning != journey.Running:
		return env.Say("journey.warning"), env.Say("journey.warning-" + outcomeKeys[warning])
	case g.pilot.Armed():
		return env.Say("journey.armed"), env.Say("journey.armed-detail")
	case s.Phase != live.Waiting:
		return env.Say("journey.running"), tip
	case env.ByFinger.Now():
		return env.Say("journey.waiting") + " · " + pace, tip
	case atlas().OffersWalls(s.Options):
		return env.Say("journey.waiting-keys") + " · " + pace, tip + " " + env.Say("journey.wall-key")
	default:
		return env.Say("journey.waiting-keys") + " · " + pace, tip
	}
}

var outcomeKeys = map[journey.Outcome]string{
	journey.Cleared: "cleared", journey.Caught: "caught",
	journey.NoPossibleWay: "no-way", journey.WalledOff: "walled-off",
}

func (g *game) verdict(s snapshot) (line, note string) {
	if !s.State.Over() { // it ran out of moves
		return g.env.Say("realtime.unfinished"), g.stageName(s.Options)
	}
	line = g.env.Say("journey.end-" + outcomeKeys[s.State.Outcome()])
	if loss := s.State.Loss(); loss != "" {
		return line, g.env.Say("journey.why-" + string(loss))
	}
	return line, g.result(s.State.Grade().String(), s.State.Score())
}

func (g *game) toggleWall() {
	if now := g.run.Now(); now.Phase.Steerable() && atlas().OffersWalls(now.Options) {
		g.pilot.ToggleWall()
		g.env.Sound(sound.Tick)
		g.run.Refresh()
	}
}

func (g *game) key(key fyne.KeyName) bool {
	switch now := g.run.Now(); {
	case key == fyne.KeySpace && now.Phase.Steerable():
		g.toggleWall()
	case key == fyne.KeyH && now.Phase == live.Waiting:
		g.playHarder()
	case key == fyne.KeyN:
		g.levelList().Do()
	default:
		return false
	}
	return true
}
