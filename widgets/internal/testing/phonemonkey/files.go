//go:build mobile

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"madang/gamecore/journey"
	"madang/gamecore/record"
	"madang/gamecore/snake"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
)

var replayers = map[string]func(encoded []byte) (moves int, err error){
	"yutnori":   replay[yutnori.Options, yutnori.State, yutnori.Move],
	"tictactoe": replay[tictactoe.Options, tictactoe.Board, tictactoe.Cell],
	"snake":     replay[snake.Options, *snake.State, snake.Move],
	"journey":   replay[journey.Options, *journey.State, journey.Move],
}

func replay[O record.Options[S], S record.State[S, M], M record.Move](encoded []byte) (int, error) {
	game, err := record.Decode[O, S, M](encoded)
	if err != nil {
		return 0, err
	}
	return len(game.Moves()), nil
}

// storedMoves checks every file, and counts each game's moves in its save and its history.
func storedMoves(data fs.FS) (map[string]int, error) {
	moves := map[string]int{}
	err := fs.WalkDir(data, ".", func(name string, _ fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil // nothing has been stored yet
		case err != nil:
			return err
		case strings.Contains(name, ".damaged"):
			return fmt.Errorf("the app set %s aside", name)
		case path.Ext(name) != ".json":
			return nil
		}
		if err := addMoves(data, name, moves); err != nil {
			return fmt.Errorf("%s is damaged: %w", name, err)
		}
		return nil
	})
	return moves, err
}

func addMoves(data fs.FS, name string, moves map[string]int) error {
	encoded, err := fs.ReadFile(data, name)
	if err != nil {
		return err
	}
	switch {
	case !json.Valid(encoded):
		return errors.New("not JSON")
	case strings.HasPrefix(path.Dir(name), "history/"): // beside the games' folders are their indexes
		var file struct {
			Data struct{ Record json.RawMessage }
		}
		if err := json.Unmarshal(encoded, &file); err != nil {
			return err
		}
		encoded = file.Data.Record
	case !strings.HasSuffix(name, ".save.json"):
		return nil
	}
	game, err := record.GameOf(encoded)
	if err != nil {
		return err
	}
	count, err := replayers[game](encoded)
	moves[game] += count
	return err
}
