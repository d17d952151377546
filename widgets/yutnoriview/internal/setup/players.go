package setup

import (
	"time"

	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/setup"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/teams"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/text"
)

// Seats describes yutnori's seats to the team screen.
func Seats(env *screen.Env) teams.Seats {
	return teams.Seats{
		Size: yutgame.Definition.SideSize(), Levels: yutgame.Definition.Levels(), Most: yutnori.MaxSides,
		Name:  func(seat int) string { return text.ColourName(env, uint8(seat)) },
		Badge: func(seat int) controls.Art { return art.PieceOf(uint8(seat)) },
	}
}

// ChangePlayers is the screen for whoever leaves or arrives, during a game or after it.
func (s *Sheets) ChangePlayers() {
	env, game := s.env, s.model.Game()
	wasOver, started := game.State().Over(), game.Started
	config := teams.Local(env, Seats(env), game.Options().Sides, nil, func(sides []people.Side) {
		if s.model.Game().Started.Equal(started) { // another copy of the app may have begun a game
			started = s.seat(sides)
		}
	})
	config.SetComputer = nil // History files a game under its opponent
	if !wasOver {
		config.Deal = nil
	}
	env.Push(func(p *screen.Page) {
		next := controls.Note(env.Say("yutnori.players-next")).Centred()
		layout.SetVisible(next, wasOver)
		config.Footer = layout.Column(6, next, controls.NewButton(env.Say("app.ok"), env.Pop).Styled(controls.Main))
		teams.Show(env, p, config)
		p.Title, p.Confirm = env.Say("yutnori.change-players"), env.Pop
	})
}

// seat gives the game and the set-up other players, and returns when the game that has them
// started. A finished game stays with those who played it, so the next one begins.
func (s *Sheets) seat(sides []people.Side) time.Time {
	m, game := s.model, s.model.Game()
	players := setup.WithSides(game.Options(), sides)
	isChange := !setup.SamePlayers(players, game.Options())
	// A set-up with computers in other seats is not this game's: teams wait there while a duel is played.
	if isChange && !game.Practice && setup.SameSeats(players, s.remembered()) {
		m.Saved.Slot.Remember(setup.WithPlayers(s.remembered(), players))
	}
	if isChange && game.State().Over() {
		m.Rematch()
		game = m.Game()
	}
	if !game.State().Over() {
		m.Reseat(sides)
	}
	return game.Started
}
