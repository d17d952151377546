package journey

import (
	"fmt"
	"io/fs"

	"madang/gamecore/internal/levelfile"
	"madang/gamecore/internal/plaintext"
	"madang/gamecore/internal/script"
	"madang/gamecore/today"
)

// A maze's ID is firstMaze, a hundred for each day from Monday, and its place in that day's file.
const (
	firstMaze = 1000
	// MostMazesADay is how many mazes a day of the week has IDs for.
	MostMazesADay = 100
)

// MazeDifficulties lists the difficulties at which the mazes are proved.
func MazeDifficulties() []Difficulty { return []Difficulty{Easy, Normal} }

func readMazes(files fs.FS, weekday int) ([]levelfile.Maze, error) {
	text, err := plaintext.ReadFile(files, levelfile.MazesName(weekday))
	if err != nil {
		return nil, err
	}
	return levelfile.ParseMazes(text)
}

// mazeOn returns the ID of a day's maze. The weeks go through those of its difficulty in turn.
func mazeOn(files fs.FS, day today.Day) (id int, err error) {
	mazes, err := readMazes(files, day.Difficulty)
	if err != nil {
		return 0, err
	}
	return firstMaze + MostMazesADay*day.Difficulty + day.Week()%len(mazes), nil
}

// loadMaze reads one maze and replays its wins. Normal's is the par.
func loadMaze(files fs.FS, id int) (Level, error) {
	weekday, place := (id-firstMaze)/MostMazesADay, id%MostMazesADay
	if id < firstMaze || weekday > today.Hardest {
		return Level{}, fmt.Errorf("there is no maze %d", id)
	}
	mazes, err := readMazes(files, weekday)
	if err != nil {
		return Level{}, err
	}
	if place >= len(mazes) {
		return Level{}, fmt.Errorf("there is no maze %d", id)
	}
	options, file, err := ParseLevel(mazes[place].Level)
	if err != nil {
		return Level{}, fmt.Errorf("maze %d: %w", id, err)
	}
	options.ID = id
	l := Level{options, file, map[Difficulty][]Move{}}
	for d, inputs := range map[Difficulty]script.Script{Easy: mazes[place].Easy, Normal: mazes[place].Normal} {
		if l.wins[d], err = winningMoves(options.At(d), inputs); err != nil {
			return Level{}, fmt.Errorf("maze %d at %s: %w", id, d, err)
		}
	}
	l.options.Par = len(l.wins[Normal])
	return l, nil
}
