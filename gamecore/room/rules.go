package room

import (
	"encoding"
	"encoding/json"
	"fmt"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/record"
)

// Rules are a game's own part of a room.
type Rules[O record.Options[S], S record.State[S, M], M record.Move] interface {
	match.Flow[O, S, M]
	Sides(O) []Side
	// SideSize is the most people on a side.
	SideSize() int
	// WithComputer returns options in which a seat is, or is not, a computer's.
	WithComputer(options O, seat int, computer bool) (O, error)
	// WithTeams returns options that name each seat's people, if the game's can.
	WithTeams(options O, seats []Seat) O
	// Member returns which of the team in turn throws, under options that WithTeams gave.
	Member(O, S) int
	// Choices returns the legal moves, where no throw is to be cast.
	Choices(S) []M
	// Describe fills in all but the Action.
	Describe(options O, before S, move M) Step
	Draw(*record.Record[O, S, M]) Picture
	// Beat is how long a computer waits after a move, so that every screen can show it.
	Beat() time.Duration
}

// OpeningOf returns the opening of a room that goes on with a game. The seed stays behind.
func OpeningOf[O record.Options[S], S record.State[S, M], M record.Move](game *record.Record[O, S, M]) Opening {
	return Opening{
		Game: game.Options().Game(), Options: encode(game.Options()), Moves: words(game.Moves()),
		Help: game.Help, Practice: game.Practice, Lobby: true,
	}
}

func replay[O record.Options[S], S record.State[S, M], M record.Move](
	encodedOptions json.RawMessage, seed uint64, moves []string,
) (*record.Record[O, S, M], error) {
	var options O
	if err := json.Unmarshal(encodedOptions, &options); err != nil {
		return nil, fmt.Errorf("the options cannot be read: %w", err)
	}
	game, err := record.New[O, S, M](options, seed)
	if err != nil {
		return nil, err
	}
	for i, text := range moves {
		move, err := parseMove[M](text)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, &record.MoveError{Number: i + 1, Text: text, Cause: err}
		}
	}
	return game, nil
}

func parseMove[M record.Move](text string) (move M, err error) {
	err = any(&move).(encoding.TextUnmarshaler).UnmarshalText([]byte(text))
	return move, err
}

func word[M record.Move](move M) string {
	text, _ := move.MarshalText() // a legal move has a text
	return string(text)
}

func words[M record.Move](moves []M) []string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = word(move)
	}
	return texts
}

// encode is for this package's own types and a game's valid options, which all have a JSON form.
func encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("room: %T has no JSON form: %v", value, err))
	}
	return data
}
