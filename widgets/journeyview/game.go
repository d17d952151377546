// Package journeyview is Journey to a star on screen.
package journeyview

import (
	"madang/gamecore/backup"
	"madang/gamecore/history"
	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/gamecore/saves"
	"madang/gamecore/store"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Game describes Journey to a star to the shell.
func Game() catalog.Maker {
	return catalog.Maker{
		Name: journey.Options{}.Game(), Prepare: func() { course() }, New: newGame, BackupRules: backupRules,
	}
}

func backupRules() []backup.Rule {
	return saves.BackupRules(saves.Single(firstLevel, course().Summarise))
}

func newGame(env *screen.Env) catalog.Game {
	g := &game{env: env, preferences: preferencesFile.Load(env.Store, store.Zero)}
	g.pilot = &pilot{env: env, cleared: g.moveOn}
	summarise := func(played *journey.Record) history.Entry { return course().Summarise(played) }
	g.run = realtime.NewGame(env, g.pilot, firstLevel, summarise)
	g.Progress = g.run
	return catalog.Game{Screens: g, Preferences: g.Preferences, Statistics: g.Statistics}
}

type (
	snapshot = live.Snapshot[journey.Options, *journey.State]
	view     = realtime.View[journey.Options, *journey.State]
)

type game struct {
	screen.Progress
	env         *screen.Env
	pilot       *pilot
	run         *realtime.Game[journey.Options, *journey.State, journey.Move]
	preferences preferences
}

// Open starts the chosen level as it is today, which an older set-up may not hold.
func (g *game) Open() {
	if !g.run.OpenSaved() {
		g.run.Start(g.paced(g.chosen()))
	}
}

func (g *game) Tagline() string {
	options := g.run.Slot.Options()
	if g.Unfinished() {
		options = g.run.Slot.Saved().Options()
	}
	return g.env.Count("journey.tagline", len(course()), words.With{"Level": number(course().StageOf(options))})
}

func (g *game) Replay(encoded []byte, origin screen.Origin) (screen.Screen, error) {
	return screen.Replay(encoded, origin, g.replay)
}

func (g *game) replay(played *journey.Record) screen.Screen {
	return g.run.Playback("realtime.replay", played, g.newView)
}

// moveOn makes the level after a cleared one the set-up's choice.
func (g *game) moveOn() {
	if g.run.Game().Practice {
		return
	}
	if next, exists := course().Next(course().StageOf(g.run.Now().Options)); exists {
		g.run.Slot.Remember(g.paced(next))
	}
}
