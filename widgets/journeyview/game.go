// Package journeyview is Journey to a star on screen.
package journeyview

import (
	"madang/gamecore/journey"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Game describes Journey to a star to the shell.
func Game() screen.Maker {
	return screen.Maker{Name: journey.Options{}.Game(), New: func(env *screen.Env) screen.Game {
		g := &game{env: env, pilot: &pilot{env: env}, preferences: preferencesFile.Load(env.Store, func() preferences { return preferences{} })}
		g.live = realtime.NewLive(env, g.pilot, stage{level: 1}.options, summarise)
		g.pilot.cleared = g.moveOn
		return g
	}}
}

type (
	snapshot = realtime.Snapshot[journey.Options, *journey.State]
	view     = realtime.View[journey.Options, *journey.State]
)

type game struct {
	env         *screen.Env
	pilot       *pilot
	live        *realtime.Live[journey.Options, *journey.State, journey.Move]
	preferences preferences
}

func (g *game) Tagline() string {
	options := g.live.Slot.Options()
	if g.Unfinished() {
		options = g.live.Slot.Game().Options()
	}
	return g.env.Count("journey.tagline", len(shipped()), words.With{"Level": stageOf(options).number()})
}

func (g *game) Unfinished() bool { return g.live.Slot.Unfinished() }

func (g *game) Replay(encoded []byte) (screen.Screen, error) {
	return g.live.Slot.Replay(encoded, g.replay)
}

func (g *game) replay(played *journey.Record) screen.Screen {
	return realtime.Playback(g.env, "realtime.replay", played, g.newView)
}

// moveOn makes the level after a cleared one the set-up's choice.
func (g *game) moveOn() {
	if next, exists := stageOf(g.live.Now().Options).next(); exists {
		g.live.Slot.Remember(next.paced(g.live.Slot.Options().Slow))
	}
}
