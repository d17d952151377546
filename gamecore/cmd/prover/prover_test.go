package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/journey"
	"madang/resources/levels"
)

const testLimit = 200_000

func TestProvedFolderLoads(t *testing.T) {
	folder := t.TempDir()
	yard := strings.Join(practiceYard().Rows, "\n")
	if err := os.WriteFile(filepath.Join(folder, "yard.txt"), []byte(yard), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := proveFolder(io.Discard, folder, 2, testLimit); err == nil {
		t.Error("a second level was proved")
	}
	if err := proveFolder(io.Discard, folder, 0, testLimit); err != nil {
		t.Fatal(err)
	}
	if loaded, err := journey.LoadLevels(os.DirFS(folder)); err != nil || len(loaded) != 1 {
		t.Errorf("%d levels: %v", len(loaded), err)
	}
}

func TestFailuresAreToldApart(t *testing.T) {
	if _, err := prove(journey.Options{Par: 1, Rows: []string{"@.....*"}}, testLimit); !errors.Is(err, errNoWin) {
		t.Errorf("a corridor: %v", err)
	}
	if _, err := prove(practiceYard(), 3); !errors.Is(err, errGaveUp) {
		t.Errorf("three positions: %v", err)
	}
}

// Levels 5 to 8 teach walls: without one, the search is slower or finds nothing.
func TestWallsHelpOnlyWhereTheyAreTaught(t *testing.T) {
	loaded, err := journey.LoadLevels(levels.Files())
	if err != nil {
		t.Fatal(err)
	}
	for i, level := range loaded[:8] {
		for _, hardcore := range []bool{false, true} {
			stored, taught := level.Win(hardcore), i+1 >= 5
			if used := slices.ContainsFunc(stored, func(m journey.Move) bool { return m.Wall }); used != taught {
				t.Errorf("level %d, hardcore %v: the stored win uses walls: %v", i+1, hardcore, used)
			}
			if !taught {
				continue
			}
			plain, err := search(level.Options(hardcore), 0, testLimit)
			if !errors.Is(err, errNoWin) && 10*len(stored) > 9*plain.steps {
				t.Errorf("level %d, hardcore %v: %d steps with walls, %d without (%v)", i+1, hardcore, len(stored), plain.steps, err)
			}
		}
	}
}

func practiceYard() journey.Options {
	return journey.Options{Par: 20, Rows: []string{
		"#########",
		"#......*#",
		"#.......#",
		"#..###..#",
		"#..###..#",
		"#..###..#",
		"#.......#",
		"#@......#",
		"#########",
	}}
}
