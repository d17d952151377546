// Package snakeview is snake on screen.
package snakeview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/backup"
	"madang/gamecore/history"
	"madang/gamecore/live"
	"madang/gamecore/saves"
	"madang/gamecore/snake"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
)

// Game describes snake to the shell.
func Game() catalog.Maker {
	name := snake.Options{}.Game()
	return catalog.Maker{Name: name, BackupRules: backupRules, New: func(env *screen.Env) catalog.Game {
		run := realtime.NewGame(env, &pilot{env: env}, snake.DefaultOptions, snake.Summarise)
		g := &game{Progress: run, env: env, run: run}
		return catalog.Game{Screens: g, Statistics: g.Statistics}
	}}
}

func backupRules() []backup.Rule {
	return saves.BackupRules(saves.Single(snake.DefaultOptions, snake.Summarise))
}

type (
	snapshot = live.Snapshot[snake.Options, *snake.State]
	view     = realtime.View[snake.Options, *snake.State]
)

type game struct {
	screen.Progress
	env *screen.Env
	run *realtime.Game[snake.Options, *snake.State, snake.Move]
}

func (g *game) Tagline() string {
	if best := g.best(g.run.Slot.Options()); best > 0 {
		return g.env.Count("snake.tagline-best", best)
	}
	return g.env.Say("snake.tagline")
}

func (g *game) Replay(encoded []byte, origin screen.Origin) (screen.Screen, error) {
	return screen.Replay(encoded, origin, g.replay)
}

func (g *game) replay(played *snake.Record) screen.Screen {
	return g.run.Playback("realtime.replay", played, g.newView)
}

func (g *game) best(options snake.Options) int {
	options.Watch = false
	kind, _ := options.ScoreKey()
	return g.run.Bests.Of(kind).Score
}

func (g *game) Describe(entry history.Entry) catalog.Description {
	described := catalog.Description{Outcome: g.env.Count("snake.points", entry.Score)}
	for _, options := range variants() {
		if key, _ := options.ScoreKey(); key == entry.Kind {
			described.Kind = g.variantName(options)
		}
	}
	return described
}

func (g *game) Statistics([]history.Entry) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, options := range variants() {
		if best := g.best(options); best > 0 {
			rows = append(rows, controls.Line(g.variantName(options), strconv.Itoa(best)))
		}
	}
	return controls.ListCard(g.env.Say("snake.best-scores"), rows)
}
