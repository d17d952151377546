package play

import (
	"madang/gamecore/match"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/scene"
)

type (
	table      = turns.Table[yutnori.Options, yutnori.State, yutnori.Move]
	savedTable = turns.SavedTable[yutnori.Options, yutnori.State, yutnori.Move]
)

// Scenes implements turns.Presenter.
func (m *Model) Scenes(e match.Event[yutnori.Options, yutnori.State, yutnori.Move]) []turns.Scene {
	scenes := m.scenesOf(e.Before.State(), e.Move, e.After)
	if e.After.State().Over() {
		scenes = append(scenes, turns.Scene{Begin: m.Config.OnEnd})
	}
	return scenes
}

// standingAt adds to a game's standing what the match and the room allow.
func (m *Model) standingAt(game *yutnori.Record) scene.Standing {
	s, remote := scene.StandingOf(game), m.RemoteSeats()
	s.InRoom, s.IsGuest = remote.InRoom, remote.IsGuest
	s.IsElsewhere = remote.Seat(int(s.State.Seat)).Elsewhere
	s.CanUndo = yutgame.Definition.UndoPoint(game) >= 0
	s.NoThrows = m.Config.NoThrows || m.Config.Lesson != nil && m.Config.Lesson.IsOver(s.Moves)
	return s
}
