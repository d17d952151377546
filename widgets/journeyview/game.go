// Package journeyview is Journey to a star on screen.
package journeyview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/journey"
	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/words"
)

// Game describes Journey to a star to the shell.
func Game() host.Maker {
	return host.Maker{Name: journey.Options{}.Game(), New: func(env *host.Env) host.Game {
		g := &game{env: env, model: &model{env: env}, preferences: preferencesFile.Load(env.Store, func() preferences { return preferences{} })}
		g.live = realtime.NewLive(env, g.model, stage{level: 1}.options, summarise)
		g.model.cleared = g.moveOn
		return g
	}}
}

type (
	snapshot = realtime.Snapshot[journey.Options, *journey.State]
	view     = realtime.View[journey.Options, *journey.State]
)

type game struct {
	env         *host.Env
	model       *model
	live        *realtime.Live[journey.Options, *journey.State, journey.Move]
	preferences preferences
}

// preferences are the player's choices that no record depends on.
type preferences struct {
	GuardPath bool `json:"guardPath"`
}

var preferencesFile = store.Document[preferences]{Name: "journey.preferences.json", Version: 1}

func (g *game) Preferences() []fyne.CanvasObject {
	return []fyne.CanvasObject{kit.Toggle(g.env.Say("journey.path"), g.env.Say("journey.path-detail"), &g.preferences.GuardPath, func() {
		preferencesFile.Save(g.env.Store, g.preferences)
	})}
}

func (g *game) Tagline() string {
	options := g.live.Slot.Options()
	if g.Unfinished() {
		options = g.live.Slot.Game().Options()
	}
	return g.env.Count("journey.tagline", len(shipped()), words.With{"Level": stageOf(options).number()})
}

func (g *game) Unfinished() bool { return g.live.Slot.Unfinished() }

func (g *game) Replay(encoded []byte) (host.Screen, error) {
	played, err := record.Decode[journey.Options, *journey.State, journey.Move](encoded)
	if err != nil {
		return nil, err
	}
	return g.replay(played), nil
}

func (g *game) replay(played *journey.Record) host.Screen {
	return realtime.Playback(g.env, "realtime.replay", played, g.newView)
}

// moveOn makes the level after a cleared one the set-up's choice.
func (g *game) moveOn() {
	if next, exists := stageOf(g.live.Now().Options).next(); exists {
		g.live.Slot.Remember(next.options())
	}
}

// summarise files a game under its level and difficulty.
func summarise(played *journey.Record) history.Entry {
	entry := history.Entry{Kind: stageOf(played.Options()).kind(), Result: history.Lost}
	if s := played.State(); s.Outcome() == journey.Cleared {
		entry.Result, entry.Score, entry.Grade = history.Won, s.Score(), s.Grade().String()
	}
	return entry
}

func (g *game) Describe(entry history.Entry) (kind, outcome string) {
	for _, s := range stages() {
		if s.kind() == entry.Kind {
			kind = g.stageName(s.options())
		}
	}
	if entry.Result != history.Won {
		return kind, g.env.Say("history.result-lost")
	}
	return kind, g.result(entry.Grade, entry.Score)
}

func (g *game) Statistics([]history.Entry) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, s := range stages() {
		if best := g.live.Bests.Of(s.kind()); best.Grade != "" {
			rows = append(rows, kit.Row(kit.Gap, kit.Grow(kit.Body(g.stageName(s.options()))), kit.Heading(g.result(best.Grade, best.Score), 14)))
		}
	}
	if rows == nil {
		return nil
	}
	return []fyne.CanvasObject{kit.Card(kit.Field(g.env.Say("journey.best-grades"), rows...))}
}

func (g *game) result(grade string, score int) string {
	return g.env.Count("journey.result", score, words.With{"Grade": grade})
}
