package journey

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"madang/gamecore/internal/plaintext"
	"madang/gamecore/internal/script"
	"madang/gamecore/record"
)

// Level is a map with a stored win for each difficulty.
type Level struct {
	options                Options
	normalWin, hardcoreWin []Move
}

// Options returns the options that play the level, with its number and par.
func (l Level) Options(hardcore bool) Options {
	options := l.options
	options.Rows, options.Hardcore = slices.Clone(options.Rows), hardcore
	return options
}

// Win returns moves that clear the level when it is started with Options(hardcore).
func (l Level) Win(hardcore bool) []Move {
	if hardcore {
		return slices.Clone(l.hardcoreWin)
	}
	return slices.Clone(l.normalWin)
}

// ParseLevel reads a level file: the map's rows, among which blank lines and
// lines that begin with ';' are skipped. The options have no number yet, and
// the most lenient par.
func ParseLevel(text string) (Options, error) {
	options := Options{Par: maxPar}
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if line = strings.TrimSpace(line); line != "" && line[0] != ';' {
			options.Rows = append(options.Rows, line)
		}
	}
	if _, _, err := parseRows(options.Rows); err != nil {
		return Options{}, err
	}
	return options, nil
}

// LoadLevels reads the level files, "*.txt" in order of name, and their wins.
// It replays the wins, and makes the longer of a level's two its par.
func LoadLevels(files fs.FS) ([]Level, error) {
	names, err := fs.Glob(files, "*.txt")
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, errors.New("there are no level files")
	}
	levels := make([]Level, len(names))
	for i, name := range names {
		if levels[i], err = loadLevel(files, name, i+1); err != nil {
			return nil, fmt.Errorf("level %s: %w", name, err)
		}
	}
	return levels, nil
}

func loadLevel(files fs.FS, name string, number int) (l Level, err error) {
	text, err := plaintext.ReadFile(files, name)
	if err != nil {
		return Level{}, err
	}
	if l.options, err = ParseLevel(text); err != nil {
		return Level{}, err
	}
	l.options.Level = number
	if l.normalWin, err = loadWin(files, l.Options(false)); err != nil {
		return Level{}, err
	}
	if l.hardcoreWin, err = loadWin(files, l.Options(true)); err != nil {
		return Level{}, err
	}
	l.options.Par = max(len(l.normalWin), len(l.hardcoreWin))
	return l, nil
}

func loadWin(files fs.FS, options Options) ([]Move, error) {
	name := script.FileName(options.Level, options.Hardcore)
	text, err := plaintext.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	inputs, err := script.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	game, err := perform(options, inputs)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if game.State().outcome != Cleared {
		return nil, fmt.Errorf("%s does not clear the level", name)
	}
	return game.Moves(), nil
}

// perform plays inputs through the steering until the game ends. It always
// does: after the last input the player comes to a stop, and is caught.
func perform(options Options, inputs script.Script) (*Record, error) {
	game, err := record.New[Options, *State, Move](options, 0)
	var steering Steering
	for err == nil && !game.State().Over() {
		if len(inputs) > 0 && inputs[0].Step == game.State().steps {
			inputs[0].Action.Perform(&steering)
			inputs = inputs[1:]
		}
		err = game.Play(steering.Next(game.State()))
	}
	return game, err
}
