package setup

import (
	"strconv"

	"madang/gamecore/yutnori/setup"
	"madang/widgets/internal/controls"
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

// ChangePlayers is the sheet for whoever leaves or arrives during a game.
func (s *Sheets) ChangePlayers() {
	game := s.model.Game()
	options := game.Options().Clone()
	s.env.Push(func(p *screen.Page) {
		people := s.newRoster(&options, func() {}, false)
		p.Leave = func() {
			people.addTyped()
			s.env.People.Meet(setup.Members(options)...)
			if s.model.Game().Started.Equal(game.Started) { // another copy of the app may have begun a game
				s.model.Reseat(options.Sides)
			}
		}
		s.env.Info(p, s.env.Say("yutnori.change-players"), people.Container)
	})
}
