package snakeview

import (
	"time"

	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/zone"
	"madang/widgets/snakeview/internal/art"
)

func (g *game) today() catalog.Challenge {
	return catalog.Challenge{Title: g.env.Say("snake.today"), Art: art.Food, Open: func() {
		g.env.Replace(snake.Options{}.Game(), g.openToday)
	}}
}

// openToday goes on with today's challenge if it is under way, and otherwise starts it.
func (g *game) openToday() {
	now := g.env.Now()
	if g.run.Unfinished() && allGardens().IsDaily(g.run.Slot.Saved(), now) {
		g.run.Open()
		return
	}
	g.run.StartSeeded(allGardens().Daily(g.env.Today().Day(snake.Options{}.Game(), now)))
}

// begun returns when the open game was started, by the player's wall.
func (g *game) begun() time.Time { return zone.Local(g.run.Game().Started) }

// isDaily tells whether the open game is the challenge of the day on which it was begun.
func (g *game) isDaily() bool {
	return !g.run.Game().Practice && allGardens().IsDaily(g.run.Game(), g.begun())
}

func (g *game) creditToday() { allGardens().Credit(g.env.Today(), g.run.Game(), g.begun()) }

func (g *game) hasDoneToday(s snapshot) bool {
	return g.isDaily() && s.Options.Medal(s.State.Score()) != garden.NoMedal
}

func (g *game) shareToday(s snapshot) screen.MenuItem {
	return screen.MenuItem{Title: g.env.Say("today.share"), Do: func() {
		_, result := g.verdict(s)
		g.env.ShareResult(s.Options.Game(), g.begun(), g.variantName(s.Options)+" · "+result, g.run.Game())
	}}
}

// challenge offers a finished game in a garden to be played again, on its seed and against its score.
func (g *game) challenge(played *snake.Record) []screen.MenuItem {
	options := played.Options()
	options.Beat = played.State().Score()
	if options.Garden == nil || options.Beat == 0 || !played.State().Over() {
		return nil
	}
	return []screen.MenuItem{{Title: g.env.Count("snake.beat-it", options.Beat), Do: func() {
		g.env.Replace(options.Game(), func() { g.run.StartSeeded(options, played.Seed()) })
	}}}
}
