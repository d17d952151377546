package apptest

import (
	"errors"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/store"
	"madang/widgets/internal/look"
	"madang/widgets/internal/testing/uitest"
)

const twoPeople = `{"size":3,"line":3}`

func TestADamagedFileIsKeptAndThePlayerTold(t *testing.T) {
	for _, name := range []string{"tictactoe.save.json", "tictactoe.setup.json", "settings.json", "yutnori.preferences.json"} {
		c := config()
		write(t, c, name, `{"format":"madang-record","vers`)
		app := uitest.Start(t, c)
		app.Window.Play("tictactoe")
		app.Settle()
		app.Expect("damaged", name+".damaged-1")
		app.Press("OK")
		app.Expect("Your move")
		if kept := read(t, c, name+".damaged-1"); !strings.HasSuffix(kept, `"vers`) {
			t.Errorf("%s was kept as %q", name, kept)
		}
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	c := config()
	newer := map[string]string{
		"tictactoe.save.json":  `{"format":"madang-record","version":99,"game":"tictactoe","turns":7}`,
		"tictactoe.setup.json": `{"version":99,"data":[]}`,
		"settings.json":        `{"version":2,"data":[]}`,
	}
	for name, content := range newer {
		write(t, c, name, content)
	}
	app := uitest.Start(t, c)
	app.Press("Sound", "Tic-tac-toe", "Round this screen", "Start")
	app.Settle()
	app.Expect("a newer Madang", "settings.json", "tictactoe.save.json", "tictactoe.setup.json")
	app.Press("OK")
	app.Type(fyne.Key5)
	app.Expect("O to move")
	for name, content := range newer {
		if got := read(t, c, name); got != content {
			t.Errorf("%s became %s", name, got)
		}
	}
}

type fullDisk struct{ store.Files }

func (fullDisk) Write(string, []byte) error { return errors.New("no space left") }

func TestPlayGoesOnWithOneWarningOnAFullDisk(t *testing.T) {
	c := config()
	c.Files = fullDisk{c.Files}
	app := uitest.Start(t, c)
	app.Press("Tic-tac-toe", "Round this screen", "Start")
	app.Settle()
	app.Expect("cannot save")
	app.Press("OK")
	app.Type(fyne.Key1, fyne.Key4, fyne.KeyEscape)
	app.Press("Resume")
	app.Type(fyne.Key2, fyne.Key5, fyne.Key3)
	app.Settle()
	app.Expect("X wins!")
}

func TestSettingsActAtOnceAndAreKept(t *testing.T) {
	app := uitest.Start(t, config())
	app.Window.Play("tictactoe")
	light := look.Colours()
	app.Press("Sound", "Menu", "Settings", "Dark", "한국어", "닫기")
	app.Expect("내 차례예요")
	app.Config.Language = ""
	app.Restart()
	app.Window.Play("tictactoe")
	app.Expect("내 차례예요")
	app.Type(fyne.Key5)
	if look.Colours() == light || len(app.Sounds) > 0 {
		t.Errorf("the theme is still light, or %v sounded", app.Sounds)
	}
}

func TestTheKeyboardAloneStartsAGame(t *testing.T) {
	app := uitest.Start(t, config())
	for app.Native.Canvas().Focused() != app.Button("Tic-tac-toe") {
		app.Type(fyne.KeyDown)
	}
	app.Type(fyne.KeyReturn)
	app.Expect("Chick", "Still learning")
	app.Type(fyne.KeyReturn)
	app.Expect("Your move")
	app.Type(fyne.KeyN, fyne.KeyEscape)
	app.Expect("Your move")
	app.Type(fyne.KeyEscape, fyne.KeyEscape)
	app.Expect("What shall we play")
}

func TestHistoryMarksHelpReplaysAndClears(t *testing.T) {
	c := config()
	write(t, c, "tictactoe.save.json", record("tictactoe", twoPeople, `"1","4","2","5"`))
	app := uitest.Start(t, c)
	app.Press("Resume", "Hint")
	app.Type(fyne.Key3, fyne.KeyU, fyne.Key9, fyne.Key6, fyne.KeyEscape)
	app.Press("History")
	app.Press("Tic-tac-toe")
	app.Settle()
	app.ExpectInHistory("1 game", "with hints · with undo")
	app.Press("O wins!", "Review")
	app.Settle()
	app.Press("Replay")
	app.Settle()
	app.Expect("6 / 6", "O wins!")

	app.Press("Back", "Back", "Menu", "Clear history", "Cancel")
	app.Expect("O wins!")
	app.Press("Menu", "Clear history", "Delete")
	app.Settle()
	app.Expect("No finished games yet")
}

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
