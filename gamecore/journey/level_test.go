package journey

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"madang/gamecore/internal/script"
	"madang/resources/levels"
)

func loadLevels(t testing.TB) []Level {
	t.Helper()
	loaded, err := LoadLevels(levels.Files())
	if err != nil || len(loaded) != 12 {
		t.Fatalf("%d levels: %v", len(loaded), err)
	}
	return loaded
}

// everyLevel lists each level in both difficulties.
func everyLevel(t *testing.T) []Options {
	t.Helper()
	var options []Options
	for _, level := range loadLevels(t) {
		options = append(options, level.Options(false), level.Options(true))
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
	for _, level := range loadLevels(t) {
		for _, hardcore := range []bool{false, true} {
			options := level.Options(hardcore)
			s, turnedBack := start(t, options), false
			for _, move := range level.Win(hardcore) {
				turnedBack = apply(t, s, move).GuardMode() == Guarding || turnedBack
			}
			if s.Outcome() != Cleared || s.Grade() != GradeS || s.Steps() > options.Par || !turnedBack {
				t.Errorf("level %d, hardcore %v: grade %v after %d steps of %d; the guard turned back: %v",
					options.Level, hardcore, s.Grade(), s.Steps(), options.Par, turnedBack)
			}
		}
	}
}

func TestStoredWinsKeepAHumanPace(t *testing.T) {
	for _, options := range everyLevel(t) {
		name := script.FileName(options.Level, options.Hardcore)
		text, err := fs.ReadFile(levels.Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		inputs, err := script.Parse(string(text))
		if err != nil {
			t.Fatal(err)
		}
		for i, input := range inputs[1:] {
			if gap := time.Duration(input.Step-inputs[i].Step) * stepDuration; gap < time.Second/5 {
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

func TestStraightRunWinsOnlyTheFirstLevel(t *testing.T) {
	for _, options := range everyLevel(t) {
		if wins := straightRunWins(t, start(t, options), map[string]bool{}); wins != (options.Level == 1) {
			t.Errorf("level %d, hardcore %v: a straight run wins: %v", options.Level, options.Hardcore, wins)
		}
	}
}

// straightRunWins tries every shortest way to the star.
func straightRunWins(t *testing.T, s *State, tried map[string]bool) bool {
	position := fmt.Sprint(s.player, s.guard, s.alarm)
	if s.Over() || tried[position] {
		return s.Outcome() == Cleared
	}
	tried[position] = true
	return slices.ContainsFunc(legalMoves(s), func(m Move) bool {
		nearer := s.StepsToStar(s.Player().Step(m.Direction)) < s.StepsToStar(s.Player())
		return nearer && !m.Wall && straightRunWins(t, apply(t, s.Clone(), m), tried)
	})
}

func TestBrokenLevelFoldersAreRefused(t *testing.T) {
	const level = "; A corridor.\r\n\r\n@...*\r\n"
	for cause, files := range map[string]map[string]string{
		"no level files": {},
		"one player":     {"1.txt": "*"},
		"01-normal.txt":  {"1.txt": level},
		"does not clear": {"1.txt": level, "wins/01-normal.txt": "0:right"},
		"from 3 on":      {"1.txt": level, "wins/01-normal.txt": "2:up 2:tap"},
		"one of":         {"1.txt": level, "wins/01-normal.txt": "0:jump"},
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
		f.Add(strings.Join(level.Options(false).Rows, "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		options, err := ParseLevel(text)
		if err != nil {
			return
		}
		s := start(t, options)
		again, err := ParseLevel(strings.Replace(draw(s), "G", "*", 1))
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
