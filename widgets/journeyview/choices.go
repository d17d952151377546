package journeyview

import (
	"slices"

	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/widgets/internal/screen"
)

// How often a stage must be lost before the slower pace is offered, and before its stored win can be watched.
const (
	lossesForSlow = 2
	lossesForWin  = 3
)

func (g *game) levelList() screen.MenuItem {
	return g.item("journey.levels", func() { g.env.Push(g.SetUp) })
}

func (g *game) item(key string, do func()) screen.MenuItem {
	return screen.MenuItem{Title: g.env.Say(key), Do: do}
}

// choices are the ways on from a pause or the end.
func (g *game) choices(s snapshot) []screen.MenuItem {
	retry := g.item("journey.retry", g.retry)
	replay := g.item("realtime.replay", func() { g.env.Push(g.playback("realtime.replay", g.run.Game())) })
	if s.State.Outcome() == journey.Cleared {
		last := g.levelList()
		if harder := atlas().Harder(s.Options).Difficulty(); harder != journey.Easy && atlas().IsMaze(s.Options) {
			last = screen.MenuItem{Title: g.difficultyName(harder), Do: g.playHarder}
		}
		return slices.Concat(g.onward(s.Options), []screen.MenuItem{retry, replay, last})
	}
	items, losses := []screen.MenuItem{retry}, g.lossesOn(s.Options)
	if s.Phase == live.Ended && losses >= lossesForSlow && !g.isSlow() {
		items = append(items, g.item("journey.retry-slowly", g.retrySlowly))
	}
	if win, found := atlas().WinOf(s.Options); found && losses >= lossesForWin {
		items = append(items, g.item("journey.watch", func() { g.env.Push(g.playback("journey.watch", win)) }))
	}
	if fits := len(items) < 3; fits && s.Phase == live.Ended {
		items = append(items, replay)
	}
	return append(items, g.levelList())
}

func (g *game) lossesOn(options journey.Options) int {
	switch {
	case atlas().Has(options):
		return g.bestOf(atlas().StageOf(options)).Losses
	case atlas().IsMaze(options):
		return g.mazeLosses[options.ID]
	}
	return 0
}

// onward leads from a cleared level to the next, or to the ending, and from the day's maze to sharing.
func (g *game) onward(played journey.Options) []screen.MenuItem {
	switch next, exists := atlas().Next(atlas().StageOf(played)); {
	case g.finish.isChallenge:
		return []screen.MenuItem{g.shareItem(g.run.Game(), g.finish.when)}
	case !atlas().Has(played):
		return nil
	case exists:
		return []screen.MenuItem{g.item("journey.next", func() { g.run.StartNext(g.choose(next)) })}
	}
	return []screen.MenuItem{g.item("journey.see-ending", func() { g.env.Push(g.ending(played.Difficulty())) })}
}

// current returns the open game's level as it is today, or else its own map, at the pace now chosen.
func (g *game) current() journey.Options {
	options := g.run.Now().Options
	if atlas().Has(options) {
		options = g.paced(atlas().StageOf(options))
	}
	options.Slow = g.isSlow()
	return options
}

func (g *game) retry() { g.run.StartNext(g.current()) }

func (g *game) playHarder() {
	options := atlas().Harder(g.current())
	if atlas().Has(options) {
		g.choose(atlas().StageOf(options))
	}
	g.run.StartNext(options)
}

func (g *game) retrySlowly() {
	g.run.Slot.Remember(atlas().Options(g.chosen(), true))
	g.retry()
}

// choose makes a stage the set-up's choice, and returns its options.
func (g *game) choose(s journey.Stage) journey.Options {
	options := g.paced(s)
	g.run.Slot.Remember(options)
	return options
}
