package journey

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"madang/gamecore/internal/levelfile"
	"madang/gamecore/internal/plaintext"
	"madang/gamecore/internal/script"
	"madang/gamecore/record"
)

// Level is a map with a stored win for each difficulty.
type Level struct {
	options Options
	file    levelfile.File
	wins    map[Difficulty][]Move
}

// optionsAt gives Easy a longer par where its slow guard takes longer to lure.
func (l Level) optionsAt(d Difficulty) Options {
	options := l.options.At(d)
	options.Rows = slices.Clone(options.Rows)
	if d == Easy {
		options.Par = max(options.Par, len(l.wins[Easy]))
	}
	return options
}

// ParseLevel reads a level file: settings and the map's rows, among which blank lines and
// lines that begin with ';' are skipped. The options have no number yet, and the most lenient par.
func ParseLevel(text string) (Options, levelfile.File, error) {
	file, err := levelfile.Parse(text)
	options := Options{ID: file.ID, Rows: file.Rows, Par: maxPar, Wait: file.Wait, StepMillis: file.StepMillis}
	if err == nil {
		_, err = options.Start(0)
	}
	return options, file, err
}

// LoadLevels reads the level files, "*.txt" in order of name, and their wins.
// It replays the wins, and makes the longer of Normal's and Hardcore's the par.
// A level need not have a win for Easy.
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
		id := levels[i].options.id()
		if twin := slices.IndexFunc(levels, func(l Level) bool { return l.options.id() == id }); twin < i {
			return nil, fmt.Errorf("levels %s and %s both have the id %d", names[twin], name, id)
		}
	}
	return levels, nil
}

func loadLevel(files fs.FS, name string, number int) (Level, error) {
	text, err := plaintext.ReadFile(files, name)
	if err != nil {
		return Level{}, err
	}
	options, file, err := ParseLevel(text)
	if err != nil {
		return Level{}, err
	}
	options.Level = number
	l := Level{options, file, map[Difficulty][]Move{}}
	for _, d := range Difficulties() {
		l.wins[d], err = loadWin(files, l.options.At(d))
		if optional := d == Easy && errors.Is(err, fs.ErrNotExist); err != nil && !optional {
			return Level{}, err
		}
	}
	l.options.Par = max(len(l.wins[Normal]), len(l.wins[Hardcore]))
	return l, nil
}

func loadWin(files fs.FS, options Options) ([]Move, error) {
	name := script.FileName(options.Level, options.Difficulty().String())
	text, err := plaintext.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	inputs, err := script.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	moves, err := winningMoves(options, inputs)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return moves, nil
}

func winningMoves(options Options, inputs script.Script) ([]Move, error) {
	game, err := perform(options, inputs)
	if err != nil {
		return nil, err
	}
	if game.State().outcome != Cleared {
		return nil, errors.New("it does not clear the level")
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
