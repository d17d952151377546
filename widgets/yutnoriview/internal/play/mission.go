package play

import (
	"time"

	"madang/gamecore/store"
	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/text"
)

// owedMission names the move whose mission has not been done. It outlasts a scene that is cut short, and the app.
type owedMission struct {
	Started time.Time `json:"started"`
	Moves   int       `json:"moves"`
	// isShown is set once its sheet is open, so that the game's next coming into view means that it was done.
	isShown bool
}

var missionFile = store.Document[owedMission]{Name: "yutnori.mission.json", Version: 1}

// sheetIn returns the mission's sheet, or nil if the game has no such move any more.
func (o owedMission) sheetIn(env *screen.Env, game *yutnori.Record) screen.Screen {
	if o.Moves < 1 || o.Moves > len(game.Moves()) {
		return nil
	}
	options, before := game.Options(), game.Prefix(o.Moves-1).State()
	due, found := options.MissionAt(before.Outcome(game.Moves()[o.Moves-1], options.Missions).End)
	if !found {
		return nil
	}
	return missionSheet(env, text.NewNamer(env, options).Player(before), due)
}

// owe notes the mission of a game's last move. A room's is not stored, as the others play on.
func (m *Model) owe(game *yutnori.Record) {
	m.owed = &owedMission{Started: game.Started, Moves: len(game.Moves())}
	if m.Config.IsGame && !m.RemoteSeats().InRoom {
		missionFile.Save(m.env.Store, *m.owed)
	}
}

func (m *Model) owesMission() bool {
	return m.InView() && m.owed.Moves > 0 && m.owed.Started.Equal(m.Game().Started)
}

// setMission shows a mission that is owed. It waits a frame, as a sheet would stop the queue that is calling.
func (m *Model) setMission() {
	if m.owed == nil {
		m.owed = &owedMission{}
		if m.Config.IsGame {
			*m.owed = missionFile.Load(m.env.Store, store.Zero)
		}
	}
	switch {
	case !m.owesMission():
	case m.owed.isShown || m.owed.sheetIn(m.env, m.Game()) == nil:
		m.owed = &owedMission{}
		m.env.Store.Remove(missionFile.Name)
	default:
		m.env.Clock.After(0, m.showMission)
	}
}

func (m *Model) showMission() {
	sheet, shownAt := m.owed.sheetIn(m.env, m.Game()), len(m.Game().Moves())
	if !m.owesMission() || sheet == nil {
		return
	}
	m.owed.isShown = true
	m.env.Push(func(p *screen.Page) {
		sheet(p)
		if m.Standing.Now().InRoom { // where the others play on, and nobody may be at this screen
			m.env.CloseWhen(p, func() bool { return m.Standing.Now().Moves != shownAt }, m.Standing)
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
