package play

import (
	"madang/gamecore/match"
	"madang/gamecore/saves"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/gamecore/yutnori/roomrules"
	"madang/widgets/internal/review"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/together"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/scene"
)

// This file joins the model to the match, its saves and its room.

type table = turns.Table[yutnori.Options, yutnori.State, yutnori.Move]

func newTable(m *Model) *table {
	files := m.env.Store
	if !m.Config.IsGame {
		files = store.New(store.Memory(), func(store.Problem) {})
	}
	slot := saves.NewSlot(files, m.env.Clock.Now, yutnori.DefaultOptions, flow.Summarise)
	return turns.NewTable(m.env, flow.Flow{}, slot, m)
}

// Scenes implements turns.Presenter.
func (m *Model) Scenes(e match.Event[yutnori.State, yutnori.Move], game *yutnori.Record) []turns.Scene {
	return m.scenesOf(e.Before, e.Move, game)
}

// standingAt adds to a game's standing what the match and the room allow.
func (m *Model) standingAt(game *yutnori.Record) scene.Standing {
	s, company := scene.StandingOf(game), m.Company()
	s.InRoom, s.IsGuest = company.InRoom, company.IsGuest
	s.IsElsewhere = company.Seat(int(s.State.Seat)).Elsewhere
	s.CanUndo = flow.Flow{}.UndoPoint(game) >= 0
	s.NoThrows = m.Config.NoThrows
	return s
}

// Remembered returns the options that the set-up was left with.
func (m *Model) Remembered() yutnori.Options { return m.Slot.Options() }

// Remember keeps the set-up's options.
func (m *Model) Remember(options yutnori.Options) { m.Slot.Remember(options) }

// Live returns the saved game if it is unfinished, or else nil.
func (m *Model) Live() *yutnori.Record {
	if !m.Unfinished() {
		return nil
	}
	return m.Slot.Saved()
}

// Shared returns the game as a room needs it, with the screen that it is played on.
func (m *Model) Shared(play screen.Screen) together.Game {
	return together.NewGame(roomrules.New(), m.table, play)
}

// Recorded returns a game for the review, from which it can be played on here.
func (m *Model) Recorded(game *yutnori.Record) review.Recorded[yutnori.Options, yutnori.State, yutnori.Move] {
	return review.NewRecorded(m.env, game, m.table)
}
