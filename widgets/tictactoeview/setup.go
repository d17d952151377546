package tictactoeview

import (
	"sync"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/stakes"
	"madang/widgets/internal/teams"
	"madang/widgets/internal/together"
	"madang/widgets/internal/turns"
)

func (g *game) enter(way screen.Way) {
	switch way {
	case screen.AgainstComputer:
		g.env.Push(g.SetUp)
	case screen.RoundThisScreen:
		g.env.Push(g.pairScreen())
	case screen.EveryonesPhones:
		g.model.Host(g.model.Slot.Options().ForGuests())
	}
}

// nextSetUp returns the set-up of the way in which the open game is played.
func (g *game) nextSetUp() screen.Screen {
	if g.model.Game().Options().Computer == tictactoe.Person {
		return g.pairScreen()
	}
	return g.SetUp
}

func (g *game) change(edit func(*tictactoe.Options)) {
	options := g.model.Slot.Options()
	edit(&options)
	g.model.Slot.Remember(options)
}

func (g *game) setUpOf(way func(tictactoe.Options) tictactoe.Options, rows ...fyne.CanvasObject) screen.SetUp {
	chosen := func() tictactoe.Kind { return g.model.Slot.Options().Kind }
	return screen.SetUp{
		Game: gameID, Progress: g, HowTo: g.howTo(chosen), Rows: rows, Enter: g.enter,
		Start: func() { g.model.Start(way(g.model.Slot.Options())) },
	}
}

// SetUp is the sheet of a game against the computer, which also leads to the other ways.
func (g *game) SetUp(p *screen.Page) {
	env, duel := g.env, g.model.Slot.Options().Duel()
	remember := func() {
		g.change(func(o *tictactoe.Options) { o.Computer, o.ComputerMark = duel.Computer, duel.ComputerMark })
	}
	opponents := teams.Opponents(env, tictactoe.Definition.Levels(), duel.Computer, func(level people.Level) {
		duel.Computer = level
		remember()
	})
	sides := controls.Choice(&duel.ComputerMark, []tictactoe.Mark{tictactoe.O, tictactoe.X},
		func(computer tictactoe.Mark) string { return env.Say("tictactoe.against-" + computer.String()) }, remember)
	env.SetUpSheet(p, g.setUpOf(tictactoe.Options.Duel,
		opponents, g.kinds(), controls.Captioned(env.Say("tictactoe.you-play"), sides)))
}

// pairScreen returns the team screen for two people. Its lineup is read when it is first shown.
func (g *game) pairScreen() screen.Screen {
	env, rules := g.env, tictactoe.Definition
	config := sync.OnceValue(func() teams.Config {
		config := teams.Local(env, seats(), rules.Sides(g.model.Slot.Options().Pair()), nil, func(sides []people.Side) {
			g.change(func(o *tictactoe.Options) { *o = o.Seating(sides) })
		})
		config.Rename, config.SetComputer = nil, nil
		return config
	})
	return func(p *screen.Page) {
		pair := func(o tictactoe.Options) tictactoe.Options { return o.Pair().Seating(config().Lineup.Now().Sides) }
		teams.ShowSetUp(env, p, config(), g.setUpOf(pair), teams.Rules{
			Summary: func() (string, string) { return g.summary(g.model.Slot.Options()) },
			Sheet:   g.boardsSheet,
		})
	}
}

func seats() teams.Seats {
	name := func(seat int) string { return markName(marks[seat]) }
	return teams.Seats{Size: tictactoe.Definition.SideSize(), Levels: tictactoe.Definition.Levels(), Name: name}
}

// boardsSheet has the rules of a game between people.
func (g *game) boardsSheet(p *screen.Page) {
	chosen := g.model.Slot.Options().Stake
	atStake := stakes.Picker(g.env, &chosen, func() { g.change(func(o *tictactoe.Options) { o.Stake = chosen }) })
	g.env.Info(p, g.env.Say("tictactoe.title"), g.kinds(), atStake)
}

func (g *game) summary(o tictactoe.Options) (line, detail string) {
	return boardName(g.env, o), stakes.Line(g.env, o.Stake)
}

func (g *game) forRooms() together.SetUp[tictactoe.Options] {
	return together.SetUp[tictactoe.Options]{Seats: seats(), Summary: g.summary, Rules: g.boardsSheet}
}

func (g *game) forFixtures() turns.FixtureSetUp[tictactoe.Options] {
	return turns.FixtureSetUp[tictactoe.Options]{
		Summary: func(o tictactoe.Options) string { return boardName(g.env, o) },
		Rules:   func(p *screen.Page) { g.env.Info(p, g.env.Say("tictactoe.title"), g.kinds()) },
		Single:  tictactoe.Options.ForFixture,
	}
}
