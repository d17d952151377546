package play

import (
	"time"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/text"
)

// owedMission is the sheet for a move's mission, which outlasts a scene that is cut short.
type owedMission struct {
	sheet   screen.Screen
	started time.Time
	moves   int
}

// setMission shows a mission that is owed. It waits a frame, as a sheet would stop the queue that is calling.
func (m *Model) setMission() {
	if m.owed == nil || !m.InView() {
		return
	}
	m.env.Clock.After(0, func() {
		owed, game := m.owed, m.Game()
		if owed == nil || !m.InView() {
			return
		}
		m.owed = nil
		if game.Started.Equal(owed.started) && len(game.Moves()) >= owed.moves {
			m.env.Push(func(p *screen.Page) {
				owed.sheet(p)
				if m.Standing.Now().InRoom { // where the others play on, and nobody may be at this screen
					shownAt := len(game.Moves())
					m.env.CloseWhen(p, func() bool { return m.Standing.Now().Moves != shownAt }, m.Standing)
				}
			})
		}
	})
}

// missionSheet keeps a mission in front of everyone, and the game waiting, until it is done.
func missionSheet(env *screen.Env, player string, m yutnori.Mission) screen.Screen {
	return func(p *screen.Page) {
		env.Info(p, env.Say("yutnori.mission-for", words.With{"Name": player}),
			layout.Sized(0, 64, controls.NewPicture(art.Mission)),
			controls.Heading(text.MissionText(env, m), 24).Centred().Within(0))
	}
}
