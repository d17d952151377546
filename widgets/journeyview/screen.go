package journeyview

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/steering"
	"madang/widgets/internal/words"
)

// lossesForWin is how often a stage must be lost before its stored win can be watched.
const lossesForWin = 3

func (g *game) Play(p *screen.Page) {
	env, colours := g.env, look.Colours()
	trigger := steering.NewTrigger(g.toggleWall)
	view := g.viewWith(g.run.Now().State, func(s *journey.State) wall {
		next := g.pilot.wall(s)
		switch next {
		case unarmed:
			trigger.Set(env.Say("journey.wall"), colours.Action, colours.OnAction)
		case armed:
			trigger.Set(env.Say("journey.wall-armed"), gold, night)
		case fatal:
			trigger.Set(env.Say("journey.wall-cancel"), colours.Ink, colours.Background)
		}
		return next
	})
	g.run.Fill(p, view, realtime.Controls[journey.Options, *journey.State]{
		Trigger: trigger, Advice: g.advice, Choices: g.choices, Key: g.key,
	})
	p.Title = env.Say("journey.title")
	p.Menu = []screen.MenuItem{g.levelList(), g.howTo(), g.run.ShareItem()}
}

// newView is the view of a playback, in which no wall is ever armed.
func (g *game) newView(s *journey.State) view {
	return g.viewWith(s, func(*journey.State) wall { return unarmed })
}

func (g *game) viewWith(s *journey.State, nextWall func(*journey.State) wall) view {
	env, board := g.env, newBoard(s)
	board.Label = env.Say("journey.title")
	elapsed, grade, guard := controls.NewFigure(env.Say("journey.time")), controls.NewFigure(env.Say("journey.grade")), controls.NewFigure(env.Say("journey.guard"))
	modes := map[journey.GuardMode]string{journey.Chasing: env.Say("journey.chasing"), journey.Guarding: env.Say("journey.guarding")}
	return view{
		Figures: controls.Figures(elapsed, grade, guard), Board: board, Geometry: board.geometry,
		Glide: board.showGlided, Name: g.stageName, Verdict: g.verdict,
		Show: func(now snapshot) {
			s := now.State
			board.show(s, nextWall(s), g.preferences.GuardPath)
			elapsed.Value.SetText(strconv.FormatFloat((time.Duration(s.Steps()) * s.StepDuration()).Seconds(), 'f', 1, 64))
			grade.Value.SetText(s.Grade().String())
			if s.Steps() == 0 {
				guard.Value.SetText(env.Say("journey.guard-waits"))
			} else {
				guard.Value.SetText(modes[s.GuardMode()])
			}
		},
	}
}

func (g *game) advice(s snapshot) (line, note string) {
	env := g.env
	switch warning := g.pilot.Warning(s.State); {
	case warning != journey.Running:
		return env.Say("journey.warning"), env.Say("journey.warning-" + outcomeKeys[warning])
	case g.pilot.Armed():
		return env.Say("journey.armed"), env.Say("journey.armed-detail")
	case s.Phase == live.Waiting:
		return env.Say("journey.waiting-"+difficulty(s.Options.Hardcore), words.With{"Level": number(course().StageOf(s.Options))}), g.levelTip(course().StageOf(s.Options))
	}
	return env.Say("journey.running"), g.stageName(s.Options)
}

var outcomeKeys = map[journey.Outcome]string{
	journey.Cleared: "cleared", journey.Caught: "caught", journey.NoPossibleWay: "no-way", journey.WalledOff: "walled-off",
}

func (g *game) verdict(s snapshot) (line, note string) {
	key := outcomeKeys[s.State.Outcome()]
	line = g.env.Say("journey.end-" + key)
	switch s.State.Outcome() {
	case journey.Cleared:
		note = g.result(s.State.Grade().String(), s.State.Score())
	case journey.Caught:
		note = g.stageName(s.Options)
	default:
		note = g.env.Say("journey.why-" + key)
	}
	return line, note
}

func (g *game) levelList() screen.MenuItem {
	return screen.MenuItem{Title: g.env.Say("journey.levels"), Do: func() { g.env.Push(g.SetUp) }}
}

func (g *game) choices(s snapshot) []screen.MenuItem {
	env, played := g.env, course().StageOf(s.Options)
	var items []screen.MenuItem
	if next, exists := course().Next(played); exists && s.State.Outcome() == journey.Cleared {
		items = append(items, screen.MenuItem{Title: env.Say("journey.next"), Do: func() { g.start(next) }})
	}
	items = append(items, screen.MenuItem{Title: env.Say("journey.retry"), Do: g.retry})
	if s.Phase == live.Ended {
		items = append(items, screen.MenuItem{Title: env.Say("realtime.replay"), Do: func() { env.Push(g.replay(g.run.Game())) }})
	}
	if s.State.Outcome() != journey.Cleared && g.run.Bests.Of(played.Kind()).Losses >= lossesForWin {
		items = append(items, screen.MenuItem{Title: env.Say("journey.watch"), Do: func() { g.watch(played) }})
	}
	return append(items, g.levelList())
}

// retry plays the same map again, which may be a shared game's own, at the pace now chosen.
func (g *game) retry() {
	options := g.run.Now().Options
	options.Slow = g.run.Slot.Options().Slow
	g.run.Start(options)
}

func (g *game) start(s journey.Stage) {
	options := g.paced(s)
	g.run.Slot.Remember(options)
	g.run.Start(options)
}

func (g *game) watch(s journey.Stage) {
	if win, err := course().Win(s); err == nil {
		g.env.Push(g.run.Playback("journey.watch", win, g.newView))
	}
}

func (g *game) toggleWall() {
	if g.run.Now().Phase.Steerable() {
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
		g.start(journey.Stage{Level: course().StageOf(now.Options).Level, Hardcore: !now.Options.Hardcore})
	case key == fyne.KeyN:
		g.levelList().Do()
	default:
		return false
	}
	return true
}
