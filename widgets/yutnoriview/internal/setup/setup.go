// Package setup has the sheets on which a game is set up or changed: sides, teams, rules, marks and the referee.
package setup

import (
	"cmp"
	"sync"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/setup"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/stakes"
	"madang/widgets/internal/teams"
	"madang/widgets/internal/together"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/play"
	"madang/widgets/yutnoriview/internal/text"
)

// Sheets are the sheets of the player's own game.
type Sheets struct {
	env   *screen.Env
	model *play.Model
}

// New returns the sheets that set up a model's games.
func New(env *screen.Env, m *play.Model) *Sheets { return &Sheets{env, m} }

func (s *Sheets) remembered() yutnori.Options { return s.model.Saved.Slot.Options() }

// draft returns the remembered options, and what remembers changes to them.
// An impossible board is refused. Both copy, so that editing never reaches into a game's own options.
func (s *Sheets) draft() (*yutnori.Options, func()) {
	options := s.remembered().Clone()
	return &options, func() {
		if _, err := options.Start(0); err != nil {
			s.refuseBoard(err)
			return
		}
		s.model.Saved.Slot.Remember(options.Clone())
	}
}

// Enter leads into a game by one of the three ways.
func (s *Sheets) Enter(way screen.Way) {
	switch way {
	case screen.AgainstComputer:
		s.env.Push(s.Duel)
	case screen.RoundThisScreen:
		s.env.Push(s.teamScreen())
	case screen.EveryonesPhones:
		s.model.Host(setup.ForGuests(s.remembered()))
	}
}

// Next returns the set-up of the way in which the open game is played.
func (s *Sheets) Next() screen.Screen {
	if setup.IsDuel(s.model.Game().Options()) {
		return s.Duel
	}
	return s.teamScreen()
}

func (s *Sheets) setUpOf(options func() yutnori.Options, rows ...fyne.CanvasObject) screen.SetUp {
	return screen.SetUp{
		Game: yutnori.Options{}.Game(), Progress: s.model.Saved, HowTo: play.HowTo(s.env), Rows: rows, Enter: s.Enter,
		Start: func() { s.model.Saved.Start(options()) },
	}
}

// Duel is the sheet of a game against the computer, which also leads to the other ways.
func (s *Sheets) Duel(p *screen.Page) {
	env := s.env
	duel := func() yutnori.Options { return setup.Duel(env.Store, s.remembered()) }
	options := duel()
	opponents := teams.Opponents(env, yutgame.Definition.Levels(), options.Sides[1].Computer,
		func(level yutnori.Level) { setup.RememberOpponent(env.Store, level) })
	rules := controls.Link(env.Say("yutnori.house-rules"), text.RulesSummary(env, options),
		func() { env.Push(s.houseRules(screen.AgainstComputer)) })
	fair := controls.Note(env.Say("yutnori.fair")).Centred()
	sticks := s.justTheSticks()
	env.SetUpSheet(p, s.setUpOf(duel, layout.Column(6, opponents, fair),
		layout.Column(6, rules, controls.Link(sticks.Title, env.Say("yutnori.just-sticks-detail"), sticks.Do))))
}

// teamScreen returns the set-up of a game round this screen. Its lineup is read when it is first shown.
func (s *Sheets) teamScreen() screen.Screen {
	env := s.env
	seated := func(sides []people.Side) yutnori.Options { return setup.WithSides(s.remembered(), sides) }
	remember := func(sides []people.Side) { s.model.Saved.Slot.Remember(seated(sides)) }
	recount := func(sides []people.Side, count int) []people.Side {
		return setup.Reseat(env.Store, seated(sides), count).Sides
	}
	config := sync.OnceValue(func() teams.Config {
		sides := setup.Teams(env.Store, s.remembered()).Sides
		remember(sides)
		return teams.Local(env, Seats(env), sides, recount, remember)
	})
	options := func() yutnori.Options { return seated(config().Lineup.Now().Sides) }
	summary := func() (line, detail string) { return s.summary(options()) }
	return func(p *screen.Page) {
		rules := teams.Rules{Summary: summary, Sheet: s.houseRules(screen.RoundThisScreen)}
		teams.ShowSetUp(env, p, config(), s.setUpOf(options), rules)
		p.Menu = append(p.Menu, s.justTheSticks())
	}
}

func (s *Sheets) justTheSticks() screen.MenuItem {
	return play.JustTheSticks(s.env, func() yutnori.Rules { return s.remembered().Rules })
}

func (s *Sheets) summary(options yutnori.Options) (line, detail string) {
	if options.RealSticks {
		detail = s.env.Say("yutnori.real-sticks")
	}
	return text.RulesSummary(s.env, options), cmp.Or(stakes.Line(s.env, options.Stake), detail)
}

// ForRooms returns the parts of the set-up that a room's lobby uses.
func (s *Sheets) ForRooms() together.SetUp[yutnori.Options] {
	return together.SetUp[yutnori.Options]{
		Seats: Seats(s.env), Summary: s.summary, Rules: s.houseRules(screen.RoundThisScreen),
	}
}

// ForFixtures describes yutnori to a tournament.
func (s *Sheets) ForFixtures() turns.FixtureSetUp[yutnori.Options] {
	return turns.FixtureSetUp[yutnori.Options]{
		Summary: func(o yutnori.Options) string { return text.RulesSummary(s.env, o) },
		Rules:   s.houseRules(screen.InTournament), Single: setup.ForFixture,
	}
}
