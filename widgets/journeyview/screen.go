package journeyview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/steering"
	"madang/widgets/internal/words"
)

func (g *game) Play(p *screen.Page) {
	env, colours := g.env, look.Colours()
	trigger := steering.NewTrigger(g.toggleWall)
	layout.SetVisible(trigger, course().OffersWalls(g.run.Now().Options))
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
	elapsed := controls.NewFigure(env.Say("journey.time"))
	grade := controls.NewFigure(env.Say("journey.grade"))
	guard := controls.NewFigure(env.Say("journey.guard"))
	figures, reward := controls.Figures(elapsed, grade, guard), newReward(env)
	return view{
		Figures: layout.Layers(figures, reward.box), Board: board.framed(), Geometry: boardFrame,
		Glide: board.Glide, Name: g.stageName, Verdict: g.verdict,
		Show: func(now snapshot) {
			s := now.State
			board.show(s, nextWall(s), g.preferences.GuardPath)
			elapsed.Value.SetText(seconds(s, s.Steps()))
			grade.Value.SetText(s.Grade().String())
			guard.Value.SetText(env.Say(guardKey(s)))
			if rewarded := now.Phase == live.Ended && s.Outcome() == journey.Cleared; rewarded != reward.box.Visible() {
				reward.show(now)
				layout.SetVisible(reward.box, rewarded)
				layout.SetVisible(figures, !rewarded)
			}
		},
	}
}

func guardKey(s *journey.State) string {
	switch {
	case s.GuardWaits():
		return "journey.guard-waits"
	case s.GuardMode() == journey.Guarding:
		return "journey.guarding"
	}
	return "journey.chasing"
}

func (g *game) advice(s snapshot) (line, note string) {
	env, stage := g.env, course().StageOf(s.Options)
	switch warning := g.pilot.Warning(s.State); {
	case warning != journey.Running:
		return env.Say("journey.warning"), env.Say("journey.warning-" + outcomeKeys[warning])
	case g.pilot.Armed():
		return env.Say("journey.armed"), env.Say("journey.armed-detail")
	case s.Phase == live.Waiting && course().Has(s.Options):
		line = env.Say("journey.waiting-"+stage.Difficulty.String(), words.With{"Level": number(stage)})
		return line, g.levelTip(stage)
	case course().Has(s.Options) && g.bestOf(stage).Grade == "":
		return g.stageName(s.Options), g.levelTip(stage) // the tip stays until it has been of use
	}
	return env.Say("journey.running"), g.stageName(s.Options)
}

var outcomeKeys = map[journey.Outcome]string{
	journey.Cleared: "cleared", journey.Caught: "caught",
	journey.NoPossibleWay: "no-way", journey.WalledOff: "walled-off",
}

func (g *game) verdict(s snapshot) (line, note string) {
	line = g.env.Say("journey.end-" + outcomeKeys[s.State.Outcome()])
	switch loss := s.State.Loss(); {
	case loss != "":
		return line, g.env.Say("journey.why-" + string(loss))
	case !s.State.Over(): // it ran out of moves
		return g.env.Say("realtime.unfinished"), g.stageName(s.Options)
	}
	return line, g.result(s.State.Grade().String(), s.State.Score())
}

func (g *game) toggleWall() {
	if now := g.run.Now(); now.Phase.Steerable() && course().OffersWalls(now.Options) {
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
		g.nextDifficulty(now.Options)
	case key == fyne.KeyN:
		g.levelList().Do()
	default:
		return false
	}
	return true
}
