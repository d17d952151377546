// Package snakeview is snake on screen.
package snakeview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/snake"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
)

// Game describes snake to the shell.
func Game() screen.Maker {
	return screen.Maker{Name: snake.Options{}.Game(), New: func(env *screen.Env) screen.Game {
		return &game{env: env, live: realtime.NewLive(env, &pilot{env: env}, snake.DefaultOptions, summarise)}
	}}
}

type (
	snapshot = realtime.Snapshot[snake.Options, *snake.State]
	view     = realtime.View[snake.Options, *snake.State]
)

type game struct {
	env  *screen.Env
	live *realtime.Live[snake.Options, *snake.State, snake.Move]
}

func (g *game) Tagline() string {
	if best := g.best(g.live.Slot.Options()); best > 0 {
		return g.env.Count("snake.tagline-best", best)
	}
	return g.env.Say("snake.tagline")
}

func (g *game) Unfinished() bool               { return g.live.Slot.Unfinished() }
func (*game) Preferences() []fyne.CanvasObject { return nil }

func (g *game) Replay(encoded []byte) (screen.Screen, error) {
	return g.live.Slot.Replay(encoded, g.replay)
}

func (g *game) replay(played *snake.Record) screen.Screen {
	return realtime.Playback(g.env, "realtime.replay", played, g.newView)
}

func (g *game) best(options snake.Options) int {
	options.Watch = false
	kind, _ := options.ScoreKey()
	return g.live.Bests.Of(kind).Score
}

// summarise files a game under its mode, size and pace.
func summarise(played *snake.Record) history.Entry {
	kind, competes := played.Options().ScoreKey()
	if !competes {
		return history.Entry{}
	}
	return history.Entry{Kind: kind, Score: played.State().Score()}
}

func (g *game) Describe(entry history.Entry) (kind, outcome string) {
	for options := range variants() {
		if key, _ := options.ScoreKey(); key == entry.Kind {
			kind = g.variantName(options)
		}
	}
	return kind, g.env.Count("snake.points", entry.Score)
}

func (g *game) Statistics([]history.Entry) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for options := range variants() {
		if best := g.best(options); best > 0 {
			rows = append(rows, controls.Line(g.variantName(options), strconv.Itoa(best)))
		}
	}
	return controls.Table(g.env.Say("snake.best-scores"), rows)
}
