// Package tictactoeview is tic-tac-toe on screen.
package tictactoeview

import (
	"madang/gamecore/backup"
	"madang/gamecore/saves"
	"madang/gamecore/tictactoe"
	"madang/gamecore/tictactoe/guide"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/together"
	"madang/widgets/internal/turns"
)

// gameID is the game's name in files and in messages.
var gameID = tictactoe.Options{}.Game()

// Game describes tic-tac-toe to the shell.
func Game() catalog.Maker {
	return catalog.Maker{Name: gameID, BackupRules: backupRules, New: func(env *screen.Env) catalog.Game {
		m := newModel(env)
		g := &game{Progress: m, env: env, model: m}
		return catalog.Game{
			Screens: g, Enter: g.enter, HasResult: m.HasResult, Today: g.today,
			Together: together.NewGame(m.table, g.Play, g.forRooms()),
			Fixtures: turns.NewFixtures(m.table, g.forFixtures()),
		}
	}}
}

func backupRules() []backup.Rule {
	return append(saves.BackupRules(tictactoe.Definition), guide.BackupRule())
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
