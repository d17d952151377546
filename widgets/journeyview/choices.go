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
	played := course().StageOf(s.Options)
	retry := g.item("journey.retry", g.retry)
	replay := g.item("realtime.replay", func() { g.env.Push(g.replay(g.run.Game())) })
	if s.State.Outcome() == journey.Cleared {
		return slices.Concat(g.onward(s.Options), []screen.MenuItem{retry, replay, g.levelList()})
	}
	items, losses := []screen.MenuItem{retry}, 0
	if course().Has(s.Options) {
		losses = g.bestOf(played).Losses
	}
	if s.Phase == live.Ended && losses >= lossesForSlow && !g.run.Slot.Options().Slow {
		items = append(items, g.item("journey.retry-slowly", g.retrySlowly))
	}
	if losses >= lossesForWin {
		items = append(items, g.item("journey.watch", func() { g.watch(played) }))
	}
	if fits := len(items) < 3; fits && s.Phase == live.Ended {
		items = append(items, replay)
	}
	return append(items, g.levelList())
}

// onward leads from a cleared level to the next, or to the ending. Another map leads nowhere.
func (g *game) onward(played journey.Options) []screen.MenuItem {
	if !course().Has(played) {
		return nil
	}
	if next, exists := course().Next(course().StageOf(played)); exists {
		return []screen.MenuItem{g.item("journey.next", func() { g.start(next) })}
	}
	return []screen.MenuItem{g.item("journey.see-ending", func() { g.env.Push(g.ending(played.Difficulty())) })}
}

// retry plays the level as it is today, or a shared game's own map, at the pace now chosen.
func (g *game) retry() {
	options := g.run.Now().Options
	if course().Has(options) {
		options = g.paced(course().StageOf(options))
	}
	options.Slow = g.run.Slot.Options().Slow
	g.run.StartNext(options)
}

func (g *game) nextDifficulty(options journey.Options) {
	all := journey.Difficulties()
	options = options.At(all[(slices.Index(all, options.Difficulty())+1)%len(all)])
	if course().Has(options) {
		g.start(course().StageOf(options))
	} else {
		g.run.StartNext(options)
	}
}

func (g *game) retrySlowly() {
	g.run.Slot.Remember(course().Options(g.chosen(), true))
	g.retry()
}

// choose makes a stage the set-up's choice, and returns its options.
func (g *game) choose(s journey.Stage) journey.Options {
	options := g.paced(s)
	g.run.Slot.Remember(options)
	return options
}

func (g *game) start(s journey.Stage) { g.run.StartNext(g.choose(s)) }

func (g *game) watch(s journey.Stage) {
	if win, err := course().Win(s); err == nil {
		g.env.Push(g.run.Playback("journey.watch", win, g.newView))
	}
}
