package snakeview

import (
	"strconv"

	"madang/gamecore/grid"
	"madang/gamecore/live"
	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/snakeview/internal/art"
)

func (g *game) card(s snapshot) realtime.Result {
	env, score := g.env, s.State.Score()
	result := realtime.Result{Meaning: env.Count("snake.points", score), Next: g.nextToTry(s)}
	switch medal := s.Options.Medal(score); {
	case medal != garden.NoMedal:
		result.Art, result.Title, result.Celebrate = medalArt(medal), env.Say("snake.won-"+medal.String()), true
	case s.State.Outcome() == snake.Filled || s.NewBest && s.Options.Garden == nil:
		result.Art, result.Title, result.Celebrate = cast.Art("cup"), env.Say("snake.well-done"), true
	default:
		result.Art, result.Title = art.Face{Heading: grid.Up, Mood: art.Dazed}.Draw, env.Say("snake.ouch")
	}
	if s.NewBest {
		result.Meaning += " · " + env.Say("realtime.new-best")
	}
	if s.Options.Medal(score) == garden.NoMedal {
		result.Meaning = env.Say(outcomeKeys[s.State.Outcome()]) + "\n" + result.Meaning
	}
	if s.Options.Garden != nil {
		result.Extra = newGoalBar(*s.Options.Garden, score).box
	}
	return result
}

func (g *game) nextToTry(s snapshot) string {
	env, score, best := g.env, s.State.Score(), g.best(s.Options).Score
	medal := s.Options.Medal(score)
	switch next, leadsOn := g.nextGarden(s); {
	case s.Options.Beat > 0 && score > s.Options.Beat:
		return env.Say("snake.beaten", words.With{"Score": strconv.Itoa(s.Options.Beat)})
	case s.Options.Beat > 0:
		return g.goal(s)
	case g.hasDoneToday(s):
		return env.Say("snake.today-done") + " · " + env.Count("today.streak", env.Today().Streak(g.begun()))
	case leadsOn && g.progress()[next] == garden.NoMedal:
		return env.Say("snake.opened", words.With{"Name": g.gardenName(next)})
	case s.Options.Garden != nil && medal < garden.Gold, score < best:
		return g.goal(s)
	case s.State.Outcome() == snake.Filled:
		return ""
	}
	return env.Count("snake.next-time", max(score, best)+1)
}

// nextGarden returns the one after that in which a game won a medal.
func (g *game) nextGarden(s snapshot) (place int, exists bool) {
	place = allGardens().Place(s.Options) + 1
	hasWon := s.Options.Medal(s.State.Score()) != garden.NoMedal && !g.run.Game().Practice
	return place, hasWon && allGardens().Has(s.Options) && place < len(allGardens()) && !g.isDaily()
}

func (g *game) choices(s snapshot) []screen.MenuItem {
	if s.Phase == live.Paused {
		return []screen.MenuItem{g.setUpItem()}
	}
	env := g.env
	again := screen.MenuItem{Title: env.Say("app.again"), Do: g.playAgain}
	replay := screen.MenuItem{Title: env.Say("realtime.replay"), Do: func() { env.Push(g.replay(g.run.Game())) }}
	if next, exists := g.nextGarden(s); exists {
		onward := screen.MenuItem{Title: env.Say("snake.next"), Do: func() { g.startGarden(next) }}
		return []screen.MenuItem{onward, again, replay, g.setUpItem()}
	}
	if g.hasDoneToday(s) {
		return []screen.MenuItem{again, g.shareToday(s), replay, g.setUpItem()}
	}
	return []screen.MenuItem{again, replay, g.setUpItem()}
}

// playAgain keeps the seed of a challenge, and gives any other game a new one.
func (g *game) playAgain() {
	last := g.run.Game()
	options := last.Options()
	if options.Beat > 0 || !last.Practice && allGardens().IsDaily(last, g.env.Now()) {
		g.run.StartSeeded(options, last.Seed())
		return
	}
	options.Day = 0
	g.run.StartNext(options)
}

// setUpItem leads to where the open game was chosen.
func (g *game) setUpItem() screen.MenuItem {
	if g.run.Now().Options.Garden != nil {
		return g.gardensItem()
	}
	return screen.MenuItem{Title: g.env.Say("app.new-game"), Do: g.freePlayItem().Do}
}
