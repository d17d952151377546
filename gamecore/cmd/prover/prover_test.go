package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/script"
	"madang/gamecore/journey"
)

var testEffort = effort{positions: 20_000, rounds: 80}

func TestProvedFolderLoads(t *testing.T) {
	folder := t.TempDir()
	yard := strings.Join(practiceYard().Rows, "\n")
	if err := os.WriteFile(filepath.Join(folder, "yard.txt"), []byte(yard), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := proveFolder(io.Discard, folder, 2, testEffort); err == nil {
		t.Error("a second level was proved")
	}
	stale := filepath.Join(folder, script.FileName(1, unwalled))
	if err := errors.Join(store(stale, ""), proveFolder(io.Discard, folder, 0, testEffort)); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(stale); err == nil {
		t.Error("an earlier map's win is left")
	}
	if loaded, err := journey.LoadLevels(os.DirFS(folder)); err != nil || len(loaded) != 1 {
		t.Errorf("%d levels: %v", len(loaded), err)
	}
}

func TestFailuresAreToldApart(t *testing.T) {
	if _, err := prove(gametest.Must(startOf(journey.Options{Par: 1, Rows: []string{"@.....*"}})), 0, testEffort); !errors.Is(err, errNoWin) {
		t.Errorf("a corridor: %v", err)
	}
	if _, err := prove(gametest.Must(startOf(practiceYard())), 0, effort{positions: 3}); !errors.Is(err, errGaveUp) {
		t.Errorf("three positions: %v", err)
	}
}

func TestPolishingMakesAWinMoreForgiving(t *testing.T) {
	start := gametest.Must(startOf(practiceYard()))
	quickest, proved := gametest.Must(plainStyle(start, 0).search(start, 1, testEffort.positions))[0], gametest.Must(prove(start, 0, testEffort))
	if before, after := forgiveness(start, quickest.inputs, testHands), forgiveness(start, proved.inputs, testHands); after <= before {
		t.Errorf("the quickest win forgives %v, and the proved one %v", before, after)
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
