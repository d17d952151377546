package apptest

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	gamerecord "madang/gamecore/record"
	"madang/widgets/internal/testing/uitest"
)

func TestASharedGameOpensBesideTheOneInProgress(t *testing.T) {
	c := config()
	write(t, c, "tictactoe.save.json", record("tictactoe", twoPeople, `"1","4","2"`))
	app := uitest.Start(t, c)
	app.Press("Resume", "Menu", "Share this game", "Copy as text", "OK")
	app.Press("Menu", "Share this game", "Save as a file", "OK")
	app.Type(fyne.Key9, fyne.KeyEscape)
	mine := read(t, c, "tictactoe.save.json")

	for _, way := range [][]string{{"From the clipboard"}, {"From a file"}} {
		app.Press("Open")
		app.Press(way...)
		app.Expect("0 / 3")
		app.Press("Try again from here")
		app.Expect("ends the game in progress")
		app.Press("Cancel", "Back")
	}
	if got := read(t, c, "tictactoe.save.json"); got != mine {
		t.Errorf("the game in progress became %s", got)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	good := record("tictactoe", twoPeople, `"1","4"`)
	app := uitest.Start(t, config())
	for text, cause := range map[string]string{
		" \n":                  "It is empty",
		"dear diary":           "not a Madang game",
		good[:len(good)-9]:     "cut short",
		record("go", "{}", ""): "does not have",
		record("tictactoe", `{"size":9,"line":3}`, ""):         "settings are not possible",
		record("tictactoe", twoPeople, `"1","4","4"`):          "Move 3 (“4”)",
		strings.Replace(good, `"version":1`, `"version":9`, 1): "a newer Madang",
		good + strings.Repeat(" ", gamerecord.MaxSize):         "the limit is 4 MB",
	} {
		app.Window.OpenRecord([]byte(text))
		app.Expect(cause)
		app.Press("OK")
	}
}
