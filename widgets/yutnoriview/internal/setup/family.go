package setup

import (
	"strconv"
	"time"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/setup"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
)

// family is the sheet for a family: their own sticks, who starts, names and teams.
func (s *Sheets) family(p *screen.Page) {
	env := s.env
	options, remember := s.draft()
	starts := controls.Choice(&options.OpeningThrow, []bool{false, true},
		func(byThrow bool) string { return env.Say("yutnori.starts-" + strconv.FormatBool(byThrow)) }, remember)
	people := s.newRoster(options, remember, true)
	p.Leave = people.addTyped
	env.Info(p, env.Say("yutnori.family"),
		controls.Toggle(env.Say("yutnori.real-sticks"), env.Say("yutnori.real-sticks-detail"),
			&options.RealSticks, remember),
		people.Container,
		controls.Captioned(env.Say("yutnori.who-starts"), starts))
}

// ChangePlayers is the sheet for whoever leaves or arrives, during a game or after it.
func (s *Sheets) ChangePlayers() {
	game := s.model.Game()
	options, started := game.Options().Clone(), game.Started
	s.env.Push(func(p *screen.Page) {
		people := s.newRoster(&options, func() {}, false)
		p.Leave = func() {
			people.addTyped()
			s.env.People.Meet(setup.Members(options)...)
			if s.model.Game().Started.Equal(started) { // another copy of the app may have begun a game
				started = s.seat(options)
			}
		}
		next := controls.Note(s.env.Say("yutnori.players-next"))
		layout.SetVisible(next, game.State().Over())
		s.env.Info(p, s.env.Say("yutnori.change-players"), next, people.Container)
	})
}

// seat gives the game and the set-up other players, and returns when the game that has them
// started. A finished game stays with those who played it, so the next one begins.
func (s *Sheets) seat(players yutnori.Options) time.Time {
	m, game := s.model, s.model.Game()
	isChange := !setup.SamePlayers(players, game.Options())
	if isChange && !game.Practice {
		m.Saved.Slot.Remember(setup.WithPlayers(m.Saved.Slot.Options(), players))
	}
	if isChange && game.State().Over() {
		m.Rematch()
		game = m.Game()
	}
	if !game.State().Over() {
		m.Reseat(players.Sides)
	}
	return game.Started
}
