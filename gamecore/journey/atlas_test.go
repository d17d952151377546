package journey

import (
	"context"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"madang/gamecore/backup"
	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/levelfile"
	"madang/gamecore/store"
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

func TestAMazeCountsForItsOwnDayOnly(t *testing.T) {
	atlas, begun := gametest.Must(LoadAtlas(levels.Files())), time.Date(2027, 2, 7, 23, 59, 0, 0, time.UTC)
	log, tomorrow := today.Log{Store: gametest.Store(t, store.Memory())}, begun.Add(time.Hour)
	win, _ := atlas.WinOf(gametest.Must(atlas.Maze(today.Of(begun), Easy)))
	win.Started = tomorrow
	if _, counts := atlas.Credit(log, win, tomorrow); counts || log.Streak(tomorrow) != 0 {
		t.Error("yesterday's maze counts, though it was begun today")
	}
	win.Started = begun
	when, counts := atlas.Credit(log, win, tomorrow)
	if !counts || !when.Equal(begun) || !log.IsDone("journey", begun) || log.IsDone("journey", tomorrow) {
		t.Errorf("a maze that was won after midnight counts: %v, for %v", counts, when)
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

func newRuns(t *testing.T) Runs {
	fail := func(p store.Problem) { t.Error(p) }
	return Runs{store.New(store.Memory(), fail), gametest.Must(LoadAtlas(levels.Files()))}
}

// quickAndSlow returns two wins of a level that takes a wall.
func quickAndSlow(t *testing.T, a Atlas) (quick, slow *Record) {
	quick = gametest.Must(a.Win(Stage{8, Easy}))
	for i := range quick.Moves() {
		if slow = replayWin(quick.Options(), slices.Insert(slices.Clone(quick.Moves()), i, Move{})); slow != nil {
			return quick, slow
		}
	}
	t.Fatal("the win forgives no step of waiting")
	return nil, nil
}

func expectBest(t *testing.T, runs Runs, want *Record) {
	t.Helper()
	slowly := want.Options()
	slowly.Slow = true
	if best := runs.Best(slowly); best == nil || !slices.Equal(best.Moves(), want.Moves()) {
		t.Errorf("the best run is not that of %d steps", len(want.Moves()))
	}
}

func TestOnlyThePlayersQuickestClearIsKept(t *testing.T) {
	runs := newRuns(t)
	quick, slow := quickAndSlow(t, runs.Atlas)
	practice := quick.Copy()
	practice.Practice = true
	got := []bool{runs.Add(practice), runs.Add(quick.Prefix(5)), runs.Add(slow), runs.Add(quick), runs.Add(slow, quick)}
	if want := []bool{false, false, true, true, false}; !slices.Equal(got, want) {
		t.Errorf("kept: %v, want %v", got, want)
	}
	expectBest(t, runs, quick)
	if runs.Best(quick.Options().At(Hardcore)) != nil {
		t.Error("it is the best at another difficulty too")
	}
}

func TestARunThatDoesNotClearGivesWay(t *testing.T) {
	for _, letters := range []string{"", "u", "?", "별", "uuuuuuuuuuuuuu"} {
		runs := newRuns(t)
		quick, _ := quickAndSlow(t, runs.Atlas)
		runsFile.Save(runs.Store, runBook{"06/easy": letters})
		if runs.Best(quick.Options()) != nil || !runs.Add(quick) {
			t.Errorf("%q passes for a run", letters)
		}
	}
}

func TestABackupBringsTheQuickerRun(t *testing.T) {
	quick, slow := quickAndSlow(t, newRuns(t).Atlas)
	for _, pair := range [][2]*Record{{quick, slow}, {slow, quick}, {quick.Prefix(1), quick}} {
		ours, theirs := newRuns(t), newRuns(t)
		ours.Add(pair[0])
		theirs.Add(pair[1])
		quiet := func(int, int) {}
		zip := gametest.Must(backup.Make(context.Background(), theirs.Store, time.Unix(1e9, 0), quiet))
		rules := []backup.Rule{ours.Atlas.RunsBackupRule()}
		gametest.Must(backup.Open(context.Background(), zip, rules, quiet)).Restore(ours.Store, quiet)
		expectBest(t, ours, quick)
	}
}

func TestTheQuickestWinIsFoundInHistory(t *testing.T) {
	runs := newRuns(t)
	quick, slow := quickAndSlow(t, runs.Atlas)
	for i, game := range []*Record{slow, quick, slow.Copy()} {
		game.Started = time.Unix(int64(i+1), 0)
		entry := runs.Atlas.Summarise(game)
		entry.Ended = game.Started
		history.Shelf{Store: runs.Store, Game: "journey"}.Add(entry, gametest.Must(game.Encode()))
	}
	runs.Add(runs.InHistory(context.Background())...)
	expectBest(t, runs, quick)
}
