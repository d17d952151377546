// Package games has the sides and the short games that the tests of yutnori share.
package games

import (
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/yutnori"
)

// Sides to seat.
var (
	Kim     = yutnori.Side{Name: "Kim"}
	Cousins = yutnori.Side{Name: "사촌들", Members: people.AllNamed("미나", "준")}
	Greedy  = yutnori.Side{Computer: yutnori.Greedy}
	Master  = yutnori.Side{Computer: yutnori.Master}
)

// SecondWins is a game of one piece each, by the shortest way.
const SecondWins = "backdo mo geol mo:w-5 geol:5-23 backdo yut do yut:23-f"

// Seat returns the options of a short game, with one piece a side.
func Seat(sides ...yutnori.Side) yutnori.Options {
	return yutnori.Options{Rules: yutnori.Rules{Pieces: 1, Nak: true}, Sides: sides}
}

// WithRealSticks has people enter their throws.
func WithRealSticks(options yutnori.Options) yutnori.Options {
	options.RealSticks = true
	return options
}

// WithOpening has the sides throw for the start.
func WithOpening(options yutnori.Options) yutnori.Options {
	options.OpeningThrow = true
	return options
}

// Played returns a game after some moves, with spaces between them.
func Played(t *testing.T, options yutnori.Options, moves string) *yutnori.Record {
	t.Helper()
	game := gametest.Must(record.New[yutnori.Options, yutnori.State, yutnori.Move](options, 1))
	for text := range strings.FieldsSeq(moves) {
		var move yutnori.Move
		if err := move.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		if err := game.Play(move); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return game
}

// Team returns a side of some members, with spaces between them.
func Team(members string) yutnori.Side {
	return yutnori.Side{Members: people.AllNamed(strings.Fields(members)...)}
}
