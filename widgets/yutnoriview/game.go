// Package yutnoriview is yutnori on screen.
package yutnoriview

import (
	"madang/gamecore/yutnori"
	"madang/widgets/internal/screen"
)

// Game describes yutnori to the shell.
func Game() screen.Maker {
	return screen.Maker{Name: yutnori.Options{}.Game(), New: func(env *screen.Env) screen.Game {
		slot := screen.NewSlot(env, yutnori.DefaultOptions, summarise)
		return &game{env: env, slot: slot, model: newModel(env, slot)}
	}}
}

type slot = screen.Slot[yutnori.Options, yutnori.State, yutnori.Move]

type game struct {
	env   *screen.Env
	slot  *slot
	model *model
}

func (g *game) Tagline() string  { return g.env.Say("yutnori.tagline") }
func (g *game) Unfinished() bool { return g.slot.Unfinished() }

func (g *game) Replay(encoded []byte) (screen.Screen, error) {
	return g.slot.Replay(encoded, g.review)
}
