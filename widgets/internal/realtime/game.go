// Package realtime puts a game that the clock moves on screen, played or played back.
package realtime

import (
	"fmt"

	"madang/gamecore/history"
	"madang/gamecore/live"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/widgets/internal/screen"
)

// values hands what a run or a playback reports on to the screen. It implements live.Watcher.
type values[O, S any] struct {
	env      *screen.Env
	snapshot screen.Value[live.Snapshot[O, S]]
	glided   screen.Value[float64]
}

func newValues[O, S any](env *screen.Env) values[O, S] {
	return values[O, S]{env, screen.NewValue(live.Snapshot[O, S]{}), screen.NewValue(1.0)}
}

func (v values[O, S]) Changed(now live.Snapshot[O, S]) { v.snapshot.Publish(now) }
func (v values[O, S]) Glided(fraction float64) {
	if !v.env.Settings.Motion {
		fraction = 1
	}
	if fraction != v.glided.Now() {
		v.glided.Publish(fraction)
	}
}

// Game is a run and its place on screen. It implements screen.Progress.
type Game[O record.Options[S], S live.State[S, M], M record.Move] struct {
	*live.Run[O, S, M]
	Slot  *saves.Slot[O, S, M]
	Bests *saves.Bests

	env    *screen.Env
	values values[O, S]
}

// NewGame returns a game that reads nothing until it is used.
func NewGame[O record.Options[S], S live.State[S, M], M record.Move](
	env *screen.Env, pilot live.Pilot[S, M], defaults func() O, summarise func(*record.Record[O, S, M]) history.Entry,
) *Game[O, S, M] {
	g := &Game[O, S, M]{
		Slot:  saves.NewSlot(env.Store, env.Clock.Now, saves.Single(defaults, summarise)),
		Bests: saves.NewBests(env.Store, defaults().Game()),
		env:   env, values: newValues[O, S](env),
	}
	g.Run = live.NewRun(live.Config[O, S, M]{
		Pilot: pilot, Watcher: g.values, Slot: g.Slot, Bests: g.Bests, Summarise: summarise,
		Clock: env.Clock, NewSeed: env.NewSeed,
	})
	return g
}

// Unfinished implements screen.Progress.
func (g *Game[O, S, M]) Unfinished() bool { return g.Slot.Unfinished() }

// Open implements screen.Progress.
func (g *Game[O, S, M]) Open() {
	if !g.OpenSaved() {
		g.Start(g.Slot.Options())
	}
}

// Keeper implements screen.Progress.
func (g *Game[O, S, M]) Keeper() saves.Keeper { return g.Slot }

// BringBack implements screen.Progress.
func (g *Game[O, S, M]) BringBack(name string) {
	if found := g.Run.BringBack(name); !found { // another copy of the app has taken it
		g.Open()
	}
}

// Start opens a new game, which waits for the first direction. The options must be valid.
func (g *Game[O, S, M]) Start(options O) { mustStart(g.Run.Start(options)) }

// StartSeeded is Start for a game whose chance events are given, as a challenge's are.
func (g *Game[O, S, M]) StartSeeded(options O, seed uint64) {
	mustStart(g.Run.StartSeeded(options, seed))
}

// StartNext is Start for another try, which after practice leaves the player's own game alone.
func (g *Game[O, S, M]) StartNext(options O) { mustStart(g.Run.StartNext(options)) }

func mustStart(err error) {
	if err != nil {
		panic(fmt.Sprintf("realtime: a screen offered invalid options: %v", err))
	}
}

// ShareItem returns the menu item that shares the open game.
func (g *Game[O, S, M]) ShareItem() screen.MenuItem { return screen.ShareItem(g.env, g.Game) }

// Refresh shows the game again, after something changed that its record does not hold.
func (g *Game[O, S, M]) Refresh() { g.values.Changed(g.Now()) }
