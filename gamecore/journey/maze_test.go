package journey

import (
	"strings"
	"testing"
	"testing/fstest"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/levelfile"
	"madang/gamecore/today"
	"madang/resources/levels"
)

func TestEighteenWeeksHaveAsManyMazesAsDaysAndEachIsWon(t *testing.T) {
	const days = 18 * 7
	atlas, maps := gametest.Must(LoadAtlas(levels.Files())), map[int]bool{}
	for number := range days {
		day := today.Day{Number: 20_000 + number, Difficulty: number % 7}
		for _, d := range MazeDifficulties() {
			maze := gametest.Must(atlas.Maze(day, d))
			maps[levelfile.Fingerprint(maze.Rows)] = true
			win, found := atlas.WinOf(maze)
			if !found || win.State().Grade() != GradeS || atlas.Summarise(win).Kind != MazeKind(d) {
				t.Errorf("maze %d at %v has no win of the top grade", maze.ID, d)
			}
			if straightRunWins(t, start(t, maze), map[string]bool{}) {
				t.Errorf("maze %d at %v needs no lure", maze.ID, d)
			}
		}
	}
	if len(maps) != days {
		t.Errorf("%d mazes in %d days", len(maps), days)
	}
}

func TestAChangedMazeIsAnotherMap(t *testing.T) {
	atlas := gametest.Must(LoadAtlas(levels.Files()))
	maze := gametest.Must(atlas.Maze(today.Day{}, Hardcore))
	if maze.Difficulty() != Normal || atlas.Harder(maze).Difficulty() != Easy || !atlas.IsMaze(atlas.Harder(maze)) {
		t.Errorf("it is played at %v, and then at %v", maze.Difficulty(), atlas.Harder(maze).Difficulty())
	}
	for name, change := range map[string]func(*Options){
		"a longer wait": func(o *Options) { o.Wait++ },
		"Hardcore":      func(o *Options) { o.Hardcore = true },
		"another's ID":  func(o *Options) { o.ID++ },
		"no maze's ID":  func(o *Options) { o.ID += 99 },
		"no day's ID":   func(o *Options) { o.ID += 1 << 20 },
	} {
		changed := maze
		if change(&changed); atlas.IsMaze(changed) || atlas.IsMazeOf(today.Day{}, changed) {
			t.Errorf("with %s it passes for the maze", name)
		}
	}
}

func TestBrokenMazesAreRefused(t *testing.T) {
	for cause, text := range map[string]string{
		"maze 1 does not end": "@..*",
		"maze 2: input":       "@..*\r\neasy: 0:up\r\nnormal: 0:up\r\n\r\n@..*\r\neasy: up\r\nnormal: 0:up",
		"one player":          "...*\neasy: 0:up\nnormal: 0:up",
		"does not clear":      "@..*\neasy: 0:up\nnormal: 0:up",
	} {
		atlas := Atlas{files: fstest.MapFS{levelfile.MazesName(0): {Data: []byte(text)}}}
		if _, err := atlas.Maze(today.Day{}, Easy); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
