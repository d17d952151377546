package room

import (
	"encoding/json"
	"fmt"

	"madang/gamecore/record"
)

// OpeningOf returns the opening of a room that goes on with a game. The seed stays behind.
func OpeningOf[O record.Options[S], S record.State[S, M], M record.Move](game *record.Record[O, S, M]) Opening {
	return Opening{
		Game: game.Options().Game(), Options: Encode(game.Options()), Moves: record.Words(game.Moves()),
		Help: game.Help, Practice: game.Practice, Elapsed: uint32(game.Elapsed.Milliseconds()), Lobby: true,
	}
}

// Replay returns the game that options and moves on the wire stand for.
func Replay[O record.Options[S], S record.State[S, M], M record.Move](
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
	for i, word := range moves {
		move, err := record.ParseMove[M](word)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, &record.MoveError{Number: i + 1, Text: word, Cause: err}
		}
	}
	return game, nil
}
