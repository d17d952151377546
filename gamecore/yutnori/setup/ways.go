package setup

import (
	"madang/gamecore/people"
	"madang/gamecore/stake"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

// The ways in share one remembered set-up. Its rules are everyone's, and its sides and sticks are
// those of a game round one screen. A duel with the computer adds only its opponent.

// MaxPeople is the most people that a game can seat.
const MaxPeople = yutnori.MaxSides * people.MaxMembers

type opponent yutnori.Level

func (o opponent) Validate() error {
	_, err := yutnori.ParseLevel(string(o))
	return err
}

var opponentFile = store.Document[opponent]{Name: "yutnori.opponent.json", Version: 1}

// IsDuel tells whether options say no more of who plays than that someone starts against a computer.
func IsDuel(options yutnori.Options) bool {
	sides := options.Sides
	return len(sides) == 2 && sides[0].IsPerson() && !sides[1].IsPerson() && !options.RealSticks &&
		sides[0].Name+sides[1].Name == "" && len(people.Placed(sides)) == 0
}

// Opponent returns the one last chosen. Before any was, it is that of the set-up, if that is a duel.
func Opponent(s *store.Store, remembered yutnori.Options) yutnori.Level {
	return yutnori.Level(opponentFile.Load(s, func() opponent {
		if IsDuel(remembered) {
			return opponent(remembered.Sides[1].Computer)
		}
		return opponent(yutnori.Beginner)
	}))
}

// RememberOpponent keeps the opponent of the next duel.
func RememberOpponent(s *store.Store, level yutnori.Level) { opponentFile.Save(s, opponent(level)) }

// Duel returns a game against the computer, under the remembered rules.
func Duel(s *store.Store, remembered yutnori.Options) yutnori.Options {
	duel := WithSides(remembered, []yutnori.Side{{}, {Computer: Opponent(s, remembered)}})
	duel.RealSticks = false
	duel.Stake = stake.Stake{}
	return duel
}

// Teams returns the set-up of a game round one screen. A duel gives way to two sides
// of people, and its opponent is kept.
func Teams(s *store.Store, remembered yutnori.Options) yutnori.Options {
	if !IsDuel(remembered) {
		return remembered.Clone()
	}
	RememberOpponent(s, Opponent(s, remembered))
	return WithSides(remembered, make([]yutnori.Side, 2))
}

// ForGuests returns a game for a room: the remembered sides by their names, each free for guests.
func ForGuests(remembered yutnori.Options) yutnori.Options {
	var sides []yutnori.Side
	for _, side := range remembered.Sides {
		sides = append(sides, yutnori.Side{Name: side.Name})
	}
	options := WithSides(remembered, sides)
	options.RealSticks = false
	return options
}

// WithSides returns a set-up with any number of other sides, of which the first starts.
func WithSides(options yutnori.Options, sides []yutnori.Side) yutnori.Options {
	options.Sides, options.First = sides, 0
	return options.Clone()
}

// ForFixture leaves to a tournament what it decides itself: who starts, how many games, and for what.
func ForFixture(options yutnori.Options) yutnori.Options {
	options.First, options.OpeningThrow = 0, false
	options.Series, options.Stake = yutnori.Series{}, stake.Stake{}
	options.Rules.Places = false
	return options
}
