// Package yutnoriview is yutnori on screen.
package yutnoriview

import (
	"madang/gamecore/yutnori"
	"madang/widgets/internal/host"
)

// Game describes yutnori to the shell.
func Game() host.Maker {
	return host.Maker{Name: yutnori.Options{}.Game(), New: func(env *host.Env) host.Game {
		slot := host.NewSlot(env, yutnori.DefaultOptions, summarise)
		return &game{env: env, slot: slot, model: newModel(env, slot)}
	}}
}

type slot = host.Slot[yutnori.Options, yutnori.State, yutnori.Move]

type game struct {
	env   *host.Env
	slot  *slot
	model *model
}

func (g *game) Tagline() string  { return g.env.Say("yutnori.tagline") }
func (g *game) Unfinished() bool { return g.slot.Unfinished() }

func (g *game) Replay(encoded []byte) (host.Screen, error) {
	return g.slot.Replay(encoded, g.review)
}
