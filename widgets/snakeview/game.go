// Package snakeview is snake on screen.
package snakeview

import (
	"fmt"
	"sync"

	"madang/gamecore/backup"
	"madang/gamecore/history"
	"madang/gamecore/live"
	"madang/gamecore/saves"
	"madang/gamecore/snake"
	"madang/gamecore/snake/course"
	"madang/gamecore/snake/garden"
	"madang/resources/gardens"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Game describes snake to the shell.
func Game() catalog.Maker {
	return catalog.Maker{
		Name: snake.Options{}.Game(), New: newGame, BackupRules: backupRules, Prepare: func() { allGardens() },
	}
}

func newGame(env *screen.Env) catalog.Game {
	g := &game{env: env, pilot: &pilot{env: env}, chosen: noChoice}
	g.run = realtime.NewGame(env, g.pilot, snake.DefaultOptions, summarise)
	g.Progress = g.run
	g.pilot.onSteer, g.pilot.onMeal = g.run.Refresh, g.creditToday
	return catalog.Game{Screens: g, Statistics: g.statistics, BestScore: g.bestOfAll, Today: g.today}
}

var allGardens = sync.OnceValue(func() course.Course {
	all, err := garden.Load(gardens.Files())
	if err != nil {
		panic(fmt.Sprintf("snakeview: an embedded garden is broken: %v", err))
	}
	return all
})

func summarise(played *snake.Record) history.Entry { return allGardens().Summarise(played) }

func backupRules() []backup.Rule {
	return saves.BackupRules(saves.Single(snake.DefaultOptions, summarise))
}

type (
	snapshot = live.Snapshot[snake.Options, *snake.State]
	view     = realtime.View[snake.Options, *snake.State]
)

type game struct {
	screen.Progress
	env   *screen.Env
	run   *realtime.Game[snake.Options, *snake.State, snake.Move]
	pilot *pilot
	// chosen is the garden that was picked on the path, until a game starts.
	chosen int
}

// Open opens the unfinished game. With none it starts the next garden, or free play if that was played last.
func (g *game) Open() {
	switch last := g.run.Slot.Saved(); {
	case g.run.OpenSaved():
	case last != nil && last.Options().Garden == nil:
		g.run.Start(g.run.Slot.Options())
	default:
		g.run.Start(allGardens().Options(g.progress().Next()))
	}
}

func (g *game) progress() course.Progress { return allGardens().Progress(g.run.Best) }

func (g *game) Tagline() string {
	if won := g.progress().Won(); won > 0 {
		return g.gardensWon(won)
	}
	if best := g.bestOfAll(); best > 0 {
		return g.env.Count("snake.tagline-best", best)
	}
	return g.env.Say("snake.tagline")
}

func (g *game) gardensWon(won int) string {
	return g.env.Count("snake.gardens-won", won, words.With{"All": fmt.Sprint(len(allGardens()))})
}

func (g *game) Replay(encoded []byte, origin screen.Origin) (screen.Screen, error) {
	return screen.Replay(encoded, origin, g.replay)
}

func (g *game) replay(played *snake.Record) screen.Screen {
	return g.run.Playback("realtime.replay", played, g.playbackView, g.challenge(played)...)
}
