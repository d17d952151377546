// Package yutnoriview is yutnori on screen.
package yutnoriview

import (
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
)

// Game describes yutnori to the shell.
func Game() screen.Maker {
	return screen.Maker{Name: yutnori.Options{}.Game(), Prepare: art.ReadAnimals, New: func(env *screen.Env) screen.Game {
		m := newModel(env)
		return &game{Progress: m, env: env, model: m, ratings: newRatings(env), solved: puzzle.NewProgress(env.Store)}
	}}
}

type game struct {
	screen.Progress
	*ratings
	env    *screen.Env
	model  *model
	solved *puzzle.Progress
	// board is Training's analysis board, once it has been opened.
	board *analysis
}

func (g *game) Tagline() string { return g.env.Say("yutnori.tagline") }

func (g *game) Replay(encoded []byte, origin screen.Origin) (screen.Screen, error) {
	return screen.Replay(encoded, origin, g.review)
}
