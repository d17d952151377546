package apptest

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/uitest"
)

// FuzzStoredFile starts the app on one file of any content: settings, set-ups,
// scores, saves and history. The sample files are the seeds.
func FuzzStoredFile(f *testing.F) {
	samples := os.DirFS("testdata/v1")
	var names []string
	err := fs.WalkDir(samples, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(samples, name)
		f.Add(uint8(len(names)), data)
		names = append(names, name)
		return err
	})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, index uint8, data []byte) {
		name, c := names[int(index)%len(names)], config()
		write(t, c, name, string(data))
		app := uitest.Start(t, c)
		for i, game := range c.Games {
			switch {
			case path.Base(path.Dir(name)) == game.Name:
				app.Press("History", []string{"Yutnori", "Tic-tac-toe", "Snake", "Journey"}[i])
			case strings.HasPrefix(name, game.Name):
				app.Frame.Play(game.Name)
				app.Type(fyne.KeyN)
			}
		}
		app.Clock.Advance(100 * time.Millisecond)
		if app.Shows("damaged") {
			name += ".damaged-1"
		}
		if kept := read(t, c, name); kept != string(data) {
			t.Errorf("%s became %q", name, kept)
		}
	})
}

