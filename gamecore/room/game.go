//go:build !js

package room

import (
	"time"

	"madang/gamecore/record"
	"madang/gamecore/schedule"
)

// Game is a game that a hall offers.
type Game struct {
	name string
	// begin returns an opening's record, and seat the table that plays a record.
	begin func(opening Opening, now time.Time) ([]byte, error)
	seat  func(encoded []byte, clock schedule.Clock, moved func()) (table, error)
}

// Offer makes a game of its rules.
func Offer[O record.Options[S], S record.State[S, M], M record.Move](rules Rules[O, S, M]) Game {
	var options O
	return Game{
		name: options.Game(),
		begin: func(opening Opening, now time.Time) ([]byte, error) {
			game, err := replay[O, S, M](opening.Options, newSeed(), opening.Moves)
			if err != nil {
				return nil, err
			}
			game.Started, game.Help, game.Practice = now.UTC(), opening.Help, opening.Practice
			return game.Encode()
		},
		seat: func(encoded []byte, clock schedule.Clock, moved func()) (table, error) {
			game, err := record.DecodeStored[O, S, M](encoded)
			if err != nil {
				return nil, err
			}
			return newMatchTable(rules, game, clock, moved), nil
		},
	}
}

// recast returns the same game under another seed, and options that differ only in who plays.
func recast[O record.Options[S], S record.State[S, M], M record.Move](
	from *record.Record[O, S, M], options O, seed uint64,
) (*record.Record[O, S, M], error) {
	game, err := replay[O, S, M](encode(options), seed, words(from.Moves()))
	if err == nil {
		game.Started, game.Help, game.Practice = from.Started, from.Help, from.Practice
	}
	return game, err
}
