package journey

import (
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/internal/levelfile"
	"madang/gamecore/internal/plaintext"
	"madang/gamecore/internal/script"
	"madang/gamecore/today"
)

// Atlas is every map that is shipped: the course, and the daily mazes, which are read as they are asked for.
type Atlas struct {
	Course
	files fs.FS
}

// LoadAtlas reads the levels of a folder, whose mazes are in "mazes".
func LoadAtlas(files fs.FS) (Atlas, error) {
	course, err := LoadLevels(files)
	return Atlas{course, files}, err
}

// Maze returns the options that play a day's maze. It has no Hardcore, for which Normal stands in.
func (a Atlas) Maze(day today.Day, d Difficulty) (Options, error) {
	id, err := mazeOn(a.files, day)
	if err != nil {
		return Options{}, err
	}
	maze, err := loadMaze(a.files, id)
	if err != nil {
		return Options{}, err
	}
	if d == Hardcore {
		d = Normal
	}
	return maze.optionsAt(d), nil
}

// level returns the level or the maze with an ID, if it has a win at a difficulty.
func (a Atlas) level(id int, d Difficulty) (l Level, found bool) {
	if i := slices.IndexFunc(a.Course, func(l Level) bool { return l.options.id() == id }); i >= 0 {
		return a.Course[i], true
	}
	l, err := loadMaze(a.files, id)
	return l, err == nil && l.wins[d] != nil
}

// shipped returns the level or the maze that options play exactly, at either pace.
func (a Atlas) shipped(o Options) (l Level, found bool) {
	l, found = a.level(o.id(), o.Difficulty())
	return l, found && o.SameRace(l.optionsAt(o.Difficulty()))
}

// SameRace tells whether two options differ at most in Slow, so that their runs compare step for step.
func (o Options) SameRace(other Options) bool {
	other.Slow = o.Slow
	return reflect.DeepEqual(o, other)
}

// IsMaze tells whether options are exactly those of a daily maze.
func (a Atlas) IsMaze(o Options) bool {
	if o.ID < firstMaze {
		return false
	}
	_, found := a.shipped(o)
	return found
}

// IsMazeOf tells whether options are those of one day's maze.
func (a Atlas) IsMazeOf(day today.Day, o Options) bool {
	maze, err := a.Maze(day, o.Difficulty())
	return err == nil && o.SameRace(maze)
}

// Credit notes a won game in the log if it is the challenge of now's day, or of the day on which it was begun, and
// returns a time on that day. Everyone's maze counts too, where the player's own would have been their easy first.
func (a Atlas) Credit(log today.Log, win *Record, now time.Time) (when time.Time, isChallenge bool) {
	options := win.Options()
	for _, when := range []time.Time{now, win.Started.In(now.Location())} {
		if a.IsMazeOf(log.Day(options.Game(), when), options) || a.IsMazeOf(today.Of(when), options) {
			log.Do(options.Game(), when)
			return when, true
		}
	}
	return now, false
}

// Harder returns the options at the next difficulty that their map has, and after the hardest at Easy.
func (a Atlas) Harder(o Options) Options {
	all := Difficulties()
	if a.IsMaze(o) {
		all = MazeDifficulties()
	}
	d := all[(slices.Index(all, o.Difficulty())+1)%len(all)]
	l, found := a.shipped(o)
	if !found {
		return o.At(d)
	}
	harder := l.optionsAt(d)
	harder.Slow = o.Slow
	return harder
}

// OffersWalls is the course's, but that the mazes are won without walls.
func (a Atlas) OffersWalls(o Options) bool { return !a.IsMaze(o) && a.Course.OffersWalls(o) }

// WinOf returns the stored game that clears a maze, or a level as it is today. Another map has none.
func (a Atlas) WinOf(o Options) (win *Record, found bool) {
	l, found := a.level(o.id(), o.Difficulty())
	if !found || !a.Has(o) && !a.IsMaze(o) {
		return nil, false
	}
	win = replayWin(l.optionsAt(o.Difficulty()), l.wins[o.Difficulty()])
	return win, win != nil
}

// MazeKind is the kind under which History files every maze at a difficulty.
func MazeKind(d Difficulty) string { return "maze/" + d.String() }

// Summarise is the course's, but that a maze counts under a kind of its own.
func (a Atlas) Summarise(game *Record) history.Entry {
	entry := a.Course.Summarise(game)
	if options := game.Options(); a.IsMaze(options) {
		entry.Kind, entry.Practice = MazeKind(options.Difficulty()), false
	}
	return entry
}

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
