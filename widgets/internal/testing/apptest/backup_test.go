package apptest

import (
	"os"
	"strings"
	"testing"

	"madang/gamecore/store"
	"madang/widgets/internal/testing/uitest"
)

func TestABackupMovesToARunningApp(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	old, fresh, file := config(), config(), &uitest.OneFile{}
	old.Files, old.Picker, fresh.Picker = store.Disk(folder), file, file
	old.Language, fresh.Language = "en", "en"
	app := uitest.Start(t, old)
	home := strings.Join(app.Texts(), "\n")
	app.Press("Settings", "Back up")
	app.Until(func() bool { return app.Shows("The backup is saved") })

	app = uitest.Start(t, fresh)
	restore := func(says string) {
		app.Press("Settings", "Restore")
		app.Until(func() bool { return app.Shows(says) })
		app.Press("OK")
	}
	restore("6 finished games")
	if got := strings.Join(app.Texts(), "\n"); got != home {
		t.Errorf("the home screen says\n%s\nwant\n%s", got, home)
	}
	restore("Nothing was added")
	file.Data = file.Data[:len(file.Data)/2]
	restore("cut short")
}
