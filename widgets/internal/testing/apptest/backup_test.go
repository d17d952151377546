package apptest

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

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

func TestARoomGoesOnAfterARestoreAndItsGameTravelsWithoutIt(t *testing.T) {
	app, link := hostTicTacToe(t)
	start(app)
	app.Type(fyne.Key1)
	await(app, "X to move")
	app.Press("Menu", "Settings", "Back up")
	await(app, "The backup is saved")
	app.Press("OK", "Restore")
	await(app, "Nothing was added")
	app.Press("OK")
	await(app, "X to move")
	app.Type(fyne.Key2)
	guest := phoneAt(t, link)
	app.Await(func() bool { return len(guest.look().Moves) == 3 })

	fresh := config()
	fresh.Picker = app.Config.Picker
	other := uitest.Start(t, fresh)
	other.Press("Settings", "Restore")
	await(other, "unfinished game")
	other.Press("OK")
	if other.Shows("Back to the room") {
		t.Error("the room came along")
	}
}
