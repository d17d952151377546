package journeyview

import (
	"context"

	"madang/gamecore/journey"
	"madang/gamecore/schedule"
	"madang/widgets/internal/screen"
)

func (g *game) runs() journey.Runs { return journey.Runs{Store: g.env.Store, Atlas: atlas()} }

// rivalOn returns the friend's run, if it is of the game that options start.
func (g *game) rivalOn(options journey.Options) *journey.Record {
	if g.rival == nil || !options.SameRace(g.rival.Options()) {
		return nil
	}
	return g.rival
}

// raceItem starts a friend's cleared game, with their run beside the player.
func (g *game) raceItem(theirs *journey.Record) screen.MenuItem {
	return g.item("journey.race", func() {
		options := theirs.Options()
		options.Slow = g.isSlow()
		g.rival = theirs
		g.env.Replace(options.Game(), func() { g.run.Start(options) })
	})
}

// findOldRuns looks through History, once, if a level's best score has no run to go with it.
func (g *game) findOldRuns(options journey.Options, found func()) schedule.Stop {
	if g.hasSearched || !atlas().Has(options) {
		return nil
	}
	runs, score := g.runs(), 0
	if best := runs.Best(options); best != nil {
		score = best.State().Score()
	}
	if g.bestOf(atlas().StageOf(options)).Score <= score {
		return nil
	}
	return g.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		wins := runs.InHistory(ctx)
		deliver(func() {
			g.hasSearched = true
			if isBest := runs.Add(wins...); isBest {
				found()
			}
		})
	})
}
