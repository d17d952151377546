// Package tictactoeview is tic-tac-toe on screen.
package tictactoeview

import (
	"strconv"
	"strings"

	"madang/gamecore/backup"
	"madang/gamecore/history"
	"madang/gamecore/saves"
	"madang/gamecore/tictactoe"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/together"
	"madang/widgets/internal/turns"
)

// Game describes tic-tac-toe to the shell.
func Game() catalog.Maker {
	name := tictactoe.Options{}.Game()
	return catalog.Maker{Name: name, BackupRules: backupRules, New: func(env *screen.Env) catalog.Game {
		m := newModel(env)
		g := &game{Progress: m, env: env, model: m}
		return catalog.Game{
			Screens: g, Enter: g.enter, HasResult: m.HasResult,
			Together: together.NewGame(m.table, g.Play, g.forRooms()), Fixtures: turns.NewFixtures(m.table, g.forFixtures()),
		}
	}}
}

func backupRules() []backup.Rule {
	return saves.BackupRules(tictactoe.Definition)
}

type game struct {
	screen.Progress
	env   *screen.Env
	model *model
}

func (g *game) Tagline() string { return g.env.Say("tictactoe.tagline") }

func (g *game) Replay(encoded []byte, origin screen.Origin) (screen.Screen, error) {
	return screen.Replay(encoded, origin, func(played *tictactoe.Record) screen.Screen {
		if origin == screen.Stored && played.State().Over() {
			return g.ending(played)
		}
		return g.review(played)
	})
}

func (g *game) Describe(entry history.Entry) catalog.Description {
	described := catalog.Description{Kind: levelName(g.env, tictactoe.Level(entry.Kind))}
	for _, variant := range tictactoe.Variants() {
		if variant.Key() == entry.Board {
			described.Kind += " · " + variantName(g.env, variant)
		}
	}
	switch {
	case entry.Result != "":
		described.Outcome = g.env.Say("history.result-" + string(entry.Result))
	case entry.Winner == 0:
		described.Outcome = g.env.Say("history.result-drawn")
	default:
		described.Outcome = g.env.Say("tictactoe.mark-wins", markName(tictactoe.Mark(entry.Winner)))
	}
	return described
}

// gameName says on which board, and against whom, a game is played.
func gameName(env *screen.Env, s standing) string {
	parts := []string{variantName(env, s.options.Variant()), levelName(env, s.options.Computer)}
	if s.practice {
		parts = append(parts, env.Say("app.practice"))
	}
	return strings.Join(parts, " · ")
}

func variantName(env *screen.Env, v tictactoe.Variant) string {
	size := strconv.Itoa(v.Size)
	return size + "×" + size + " · " + env.Count("tictactoe.in-a-row", v.Line)
}
