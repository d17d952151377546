package journey

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/script"
	"madang/gamecore/record"
	"madang/resources/levels"
)

func loadLevels(t testing.TB) []Level {
	t.Helper()
	loaded, err := LoadLevels(levels.Files())
	if err != nil || len(loaded) != 24 {
		t.Fatalf("%d levels: %v", len(loaded), err)
	}
	return loaded
}

// everyLevel lists each level at each difficulty.
func everyLevel(t *testing.T) []Options {
	t.Helper()
	var options []Options
	course := Course(loadLevels(t))
	for _, stage := range course.Stages() {
		options = append(options, course.Options(stage, false))
	}
	return options
}

func TestLevelsFitAPhone(t *testing.T) {
	for _, options := range everyLevel(t) {
		if width, height := start(t, options).Size(); width > 19 || height > 23 {
			t.Errorf("level %d is %d by %d", options.Level, width, height)
		}
	}
}

func TestStoredWinsEarnTheTopGrade(t *testing.T) {
	course := Course(loadLevels(t))
	for _, stage := range course.Stages() {
		win := gametest.Must(course.Win(stage))
		s, turnedBack := start(t, win.Options()), false
		for _, move := range win.Moves() {
			turnedBack = apply(t, s, move).GuardMode() == Guarding || turnedBack
		}
		if s.Outcome() != Cleared || s.Grade() != GradeS || s.Steps() > win.Options().Par || !turnedBack {
			t.Errorf("%v: grade %v after %d steps of %d; the guard turned back: %v", stage, s.Grade(), s.Steps(), win.Options().Par, turnedBack)
		}
	}
}

func TestStoredWinsKeepAHumanPace(t *testing.T) {
	for _, options := range everyLevel(t) {
		name := script.FileName(options.Level, options.Difficulty().String())
		text, err := fs.ReadFile(levels.Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		inputs, err := script.Parse(string(text))
		if err != nil {
			t.Fatal(err)
		}
		for i, input := range inputs[1:] {
			if gap := time.Duration(input.Step-inputs[i].Step) * options.stepDuration(); gap < 360*time.Millisecond {
				t.Errorf("%s: %v follows after only %v", name, input, gap)
			}
		}
	}
}

func TestStandingStillLoses(t *testing.T) {
	for _, options := range everyLevel(t) {
		checkWaitingLoses(t, start(t, options))
	}
}

func TestAStraightRunLosesFromTheSecondLevelOn(t *testing.T) {
	for _, options := range everyLevel(t) {
		if options.Level > 1 && straightRunWins(t, start(t, options), map[string]bool{}) {
			t.Errorf("level %d, %v: a straight run wins", options.Level, options.Difficulty())
		}
	}
}

// straightRunWins tries every shortest way to the star.
func straightRunWins(t *testing.T, s *State, tried map[string]bool) bool {
	position := s.Key()
	if s.Over() || tried[position] {
		return s.Outcome() == Cleared
	}
	tried[position] = true
	return slices.ContainsFunc(legalMoves(s), func(m Move) bool {
		nearer := s.StepsToStar(s.Player().Step(m.Direction)) < s.StepsToStar(s.Player())
		return nearer && !m.Wall && straightRunWins(t, apply(t, s.Clone(), m), tried)
	})
}

// pond is the first level of release 1.0.0, and pondWin its win at both difficulties.
const (
	pond = "###########\n####...####\n###..*..###\n##.......##\n#.........#\n#...###...#\n#..#####..#\n" +
		"#..#####..#\n#..#####..#\n#...###...#\n#.........#\n##...@...##\n###########"
	pondWin = "0:up 5:right 8:up 13:left 16:up 19:left"
)

func TestAFolderOfTheFirstReleaseLoadsAsItDid(t *testing.T) {
	win := &fstest.MapFile{Data: []byte(pondWin)}
	course := Course(gametest.Must(LoadLevels(fstest.MapFS{"1.txt": {Data: []byte(pond)}, "wins/01-normal.txt": win, "wins/01-hardcore.txt": win})))
	if options := course[0].optionsAt(Normal); options.Version(nil) != record.Plain || options.Level != 1 || options.Par != 21 {
		t.Errorf("the options are %+v", options)
	}
	if _, err := course.Win(Stage{1, Easy}); err == nil {
		t.Error("it has a win for Easy")
	}
}

func TestBrokenLevelFoldersAreRefused(t *testing.T) {
	const level = "; A corridor.\r\n\r\n@...*\r\n"
	for cause, files := range map[string]map[string]string{
		"no level files":     {},
		"one player":         {"1.txt": "*"},
		"01-normal.txt":      {"1.txt": level},
		"does not clear":     {"1.txt": level, "wins/01-normal.txt": "0:right"},
		"from 3 on":          {"1.txt": level, "wins/01-normal.txt": "2:up 2:tap"},
		"none of id":         {"1.txt": "speed = 3\n" + level},
		"not a whole number": {"1.txt": "wait = soon\n" + level},
		"a step of 5 ms":     {"1.txt": "stepMillis = 5\n" + level},
		"both have the id 2": {
			"1.txt": "id = 2\n" + pond, "wins/01-normal.txt": pondWin, "wins/01-hardcore.txt": pondWin,
			"2.txt": pond, "wins/02-normal.txt": pondWin, "wins/02-hardcore.txt": pondWin,
		},
		"one of": {"1.txt": level, "wins/01-normal.txt": "0:jump"},
	} {
		folder := fstest.MapFS{}
		for name, text := range files {
			folder[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if _, err := LoadLevels(folder); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

// FuzzLevel checks that whatever parses can be played, and reads the same again.
func FuzzLevel(f *testing.F) {
	for _, seed := range []string{"", "@*", "@#*", "\ufeff; note\r\n@.\r\n.*\r\n", "@.\n*", "@별*", "@\xff*", "@@**"} {
		f.Add(seed)
	}
	for _, level := range loadLevels(f) {
		f.Add(strings.Join(level.optionsAt(Normal).Rows, "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		options, _, err := ParseLevel(text)
		if err != nil {
			return
		}
		s := start(t, options)
		again, _, err := ParseLevel(strings.Replace(draw(s), "G", "*", 1))
		if err != nil || !slices.Equal(again.Rows, options.Rows) {
			t.Errorf("%q is read again as %q, %v", options.Rows, again.Rows, err)
		}
		checkWaitingLoses(t, s)
	})
}

func BenchmarkLoadLevels(b *testing.B) {
	for b.Loop() {
		loadLevels(b)
	}
}

func TestEasyNeverGradesMoreStrictly(t *testing.T) {
	for _, level := range loadLevels(t) {
		if easy, normal := level.optionsAt(Easy), level.optionsAt(Normal); easy.Par < normal.Par {
			t.Errorf("level %d has a par of %d on Easy, and %d on Normal", easy.Level, easy.Par, normal.Par)
		}
	}
}
