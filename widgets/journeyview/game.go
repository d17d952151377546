// Package journeyview is Journey to a star on screen: a rabbit, a tiger and a village at night.
package journeyview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/backup"
	"madang/gamecore/grid"
	"madang/gamecore/history"
	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/gamecore/saves"
	"madang/gamecore/store"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
)

var name = journey.Options{}.Game()

// Game describes Journey to a star to the shell.
func Game() catalog.Maker {
	return catalog.Maker{Name: name, Prepare: func() { atlas() }, New: newGame, BackupRules: backupRules}
}

func backupRules() []backup.Rule {
	return append(saves.BackupRules(saves.Single(firstLevel, atlas().Summarise)), atlas().RunsBackupRule())
}

func newGame(env *screen.Env) catalog.Game {
	g := &game{env: env, preferences: preferencesFile.Load(env.Store, defaultPreferences), mazeLosses: map[int]int{}}
	g.pilot = &pilot{env: env, aim: screen.NewValue(grid.None), ended: g.ended}
	summarise := func(played *journey.Record) history.Entry { return atlas().Summarise(played) }
	g.run = realtime.NewGame(env, g.pilot, firstLevel, summarise)
	g.Progress = g.run
	return catalog.Game{Screens: g, Preferences: g.Preferences, Statistics: g.Statistics, Today: g.Today}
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
	finish      finish
	// rival is the friend's run that was last raced, or nil.
	rival *journey.Record
	// hasSearched is set once History has been looked through for best runs.
	hasSearched bool
	// mazeLosses counts by ID, since the app was started. The best scores know the mazes only as one kind.
	mazeLosses map[int]int
}

// Open starts the chosen level as it is today, which an older set-up may not hold.
func (g *game) Open() {
	if !g.run.OpenSaved() {
		g.run.Start(g.paced(g.chosen()))
	}
}

func (g *game) Tagline() string {
	if g.Unfinished() {
		return g.mapName(g.run.Slot.Saved().Options())
	}
	return g.starsLit(g.grades(g.chosen().Difficulty))
}

func (g *game) Replay(encoded []byte, origin screen.Origin) (screen.Screen, error) {
	return screen.Replay(encoded, origin, func(played *journey.Record) screen.Screen {
		if origin == screen.Brought && played.State().Outcome() == journey.Cleared {
			return g.playback("realtime.replay", played, g.raceItem(played))
		}
		return g.playback("realtime.replay", played)
	})
}

func (g *game) playback(titleKey string, played *journey.Record, offers ...screen.MenuItem) screen.Screen {
	fill := g.run.Playback(titleKey, played, g.playbackView, offers...)
	return func(p *screen.Page) {
		fill(p)
		p.Night = true
	}
}

// preferences are the player's choices that no record depends on.
type preferences struct {
	GuardPath bool `json:"guardPath"`
}

func defaultPreferences() preferences { return preferences{GuardPath: true} }

var preferencesFile = store.Document[preferences]{Name: "journey.preferences.json", Version: 1}

func (g *game) Preferences() []fyne.CanvasObject {
	title, detail := g.env.Say("journey.path"), g.env.Say("journey.path-detail")
	save := func() {
		preferencesFile.Save(g.env.Store, g.preferences)
	}
	return []fyne.CanvasObject{controls.Toggle(title, detail, &g.preferences.GuardPath, save)}
}
