// Package umpire stands between a tournament and a turn-based game: it seats a fixture, and reports how it goes.
package umpire

import (
	"slices"
	"time"

	"madang/gamecore/cup"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/turnbased"
)

// Umpire is that of one game.
type Umpire[O record.Options[S], S record.State[S, M], M record.Move] struct {
	Rules turnbased.Definition[O, S, M]
}

// Game returns the game that a tournament has called: as it was left, or else a new one. An entrant
// with no members is played by whoever of those present has its name.
func (u Umpire[O, S, M]) Game(
	c cup.Cup, present []people.Person, seed uint64, now time.Time,
) (*record.Record[O, S, M], error) {
	if playing := c.Results[c.Called.Key].Playing; playing != nil {
		return record.DecodeStored[O, S, M](playing)
	}
	model, err := room.Replay[O, S, M](c.Options, 0, nil)
	if err != nil {
		return nil, err
	}
	seats := c.Called.Seats
	sides := []people.Side{u.side(c, seats[0], present), u.side(c, seats[1], present)}
	options, err := u.Rules.WithSides(model.Options(), sides)
	if err != nil {
		return nil, err
	}
	game, err := record.New[O, S, M](options, seed)
	if err == nil {
		game.Started = now.UTC()
	}
	return game, err
}

// side has a team that is too large for the game take the games in turn.
func (u Umpire[O, S, M]) side(c cup.Cup, entrant int, present []people.Person) people.Side {
	team, size := c.Entrants[entrant], u.Rules.SideSize()
	side := people.Side{Name: team.Title(), Members: team.Named()}
	namesake := slices.IndexFunc(present, func(p people.Person) bool { return people.SameName(p.Name, side.Name) })
	switch count := len(side.Members); {
	case !team.IsPerson():
		side.Computer = u.Rules.Levels()[cup.Strength(team)]
	case count > size:
		first := c.GamesOf(entrant) % count
		side.Members = slices.Concat(side.Members, side.Members)[first : first+size]
	case count == 0 && namesake >= 0:
		side.Members = []people.Person{present[namesake]}
	case count == 0 && size == 1: // such a game names a side by its player
		side.Members = []people.Person{people.Named(side.Name).With("", cup.FacesOf(team)[0])}
	}
	return side
}

// Report says how a game stands.
func (u Umpire[O, S, M]) Report(game *record.Record[O, S, M]) (cup.Report, error) {
	encoded, err := game.Encode()
	report := cup.Report{Record: encoded, IsDecided: u.Rules.Decided(game.State()), Seat: cup.Nobody}
	if winner := u.Rules.Draw(game).Winner; winner != nil {
		report.Seat = *winner
	}
	if len(game.Moves()) == 0 { // so that it is seated afresh
		report.Record = nil
	}
	return report, err
}

// ReportRoom is Report for a room's game. One that goes on gets a seed, as the room keeps its own secret.
func (u Umpire[O, S, M]) ReportRoom(v room.View, seed uint64) (cup.Report, error) {
	mirror := client.NewMirror(u.Rules)
	if _, err := mirror.Hear(v); err != nil {
		return cup.Report{}, err
	}
	if v.Turn == nil {
		seed = 0 // as History has it
	}
	game, err := mirror.Game().With(mirror.Game().Options(), seed)
	if err != nil {
		return cup.Report{}, err
	}
	return u.Report(game)
}
