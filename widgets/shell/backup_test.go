package shell

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"madang/gamecore/backup"
	"madang/widgets/snakeview"
)

func TestExportAndImportNeedNoWindow(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "backup.zip")
	fresh := Config{Games: []Game{snakeview.Game()}, DataDir: filepath.Join(folder, "fresh")}
	if err := Export(fresh, file, io.Discard); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("exporting a folder that is not there: %v", err)
	}
	if err := Import(fresh, "backup.go", io.Discard); !errors.Is(err, backup.ErrNotBackup) {
		t.Errorf("importing another file: %v", err)
	}
	if _, err := os.Stat(fresh.DataDir); err == nil {
		t.Error("a refusal wrote something")
	}
	if err := Export(Config{DataDir: "../internal/testing/apptest/testdata/v1"}, file, io.Discard); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"2 finished games", "Nothing was added"} {
		var said strings.Builder
		if err := Import(fresh, file, &said); err != nil || !strings.Contains(said.String(), want) {
			t.Errorf("said %q (%v), want %q", &said, err, want)
		}
	}
}
