// Package tictactoeview is tic-tac-toe on screen.
package tictactoeview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/tictactoe"
	"madang/widgets/internal/screen"
)

// Game describes tic-tac-toe to the shell.
func Game() screen.Maker {
	return screen.Maker{Name: tictactoe.Options{}.Game(), New: func(env *screen.Env) screen.Game {
		slot := screen.NewSlot(env, tictactoe.DefaultOptions, summarise)
		return &game{env: env, slot: slot, model: newModel(env, slot)}
	}}
}

type slot = screen.Slot[tictactoe.Options, tictactoe.Board, tictactoe.Cell]

type game struct {
	env   *screen.Env
	slot  *slot
	model *model
}

func (g *game) Tagline() string  { return g.env.Say("tictactoe.tagline") }
func (g *game) Unfinished() bool { return g.slot.Unfinished() }

func (*game) Preferences() []fyne.CanvasObject               { return nil }
func (*game) Statistics([]history.Entry) []fyne.CanvasObject { return nil }

func (g *game) Replay(encoded []byte) (screen.Screen, error) {
	return g.slot.Replay(encoded, g.review)
}

const peopleKind = "people"

// summarise files a game under its opponent.
func summarise(played *tictactoe.Record) history.Entry {
	options, winner := played.Options(), played.State().Winner()
	entry := history.Entry{Kind: string(options.Computer), Winner: int(winner)}
	switch {
	case options.Computer == tictactoe.Person:
		entry.Kind = peopleKind
	case winner == tictactoe.None:
		entry.Result = history.Drawn
	case winner == options.ComputerMark:
		entry.Result = history.Lost
	default:
		entry.Result = history.Won
	}
	return entry
}

func (g *game) Describe(entry history.Entry) (kind, outcome string) {
	kind = g.env.Say("tictactoe.level-" + entry.Kind)
	switch {
	case entry.Result != "":
		return kind, g.env.Say("history.result-" + string(entry.Result))
	case entry.Winner == 0:
		return kind, g.env.Say("history.result-drawn")
	}
	return kind, g.env.Say("tictactoe.mark-wins", markName(tictactoe.Mark(entry.Winner)))
}

func variantName(env *screen.Env, v tictactoe.Variant) string {
	size := strconv.Itoa(v.Size)
	return size + "×" + size + " · " + env.Count("tictactoe.in-a-row", v.Line)
}
