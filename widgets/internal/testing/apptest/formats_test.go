package apptest

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/journey"
	"madang/gamecore/people"
	gamerecord "madang/gamecore/record"
	"madang/gamecore/snake"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
)

// samples returns a data folder as format version 1 wrote it. These files never change.
func samples(t testing.TB) map[string][]byte { return filesIn(t, "testdata/v1") }

func filesIn(t testing.TB, path string) map[string][]byte {
	folder, files := os.DirFS(path), map[string][]byte{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

var historyTabs = map[string]string{"yutnori": "Yutnori", "tictactoe": "Tic-tac-toe", "snake": "Snake", "journey": "Journey"}

func TestVersion1Opens(t *testing.T) {
	c := config()
	c.Language = ""
	for name, data := range samples(t) {
		write(t, c, name, string(data))
	}
	app := uitest.Start(t, c)
	app.Expect("Best score 1", "12. The old well")
	for game, texts := range map[string][]string{
		"yutnori":   {"우리 편", "Mina to play · throw again!", "Winning chance"},
		"tictactoe": {"4×4 · 3 in a row", "Tiger", "Your move"},
		"snake":     {"Paused", "Classic · Small · Fast"},
		"journey":   {"Paused", "The old well"},
	} {
		app.Window.Play(game)
		app.Settle()
		app.Expect(texts...)
	}
	app.Type(fyne.KeyEscape)
	app.Press("History")
	for tab, texts := range map[string][]string{
		"Yutnori":     {"Lost", "Magpie", "People\n31"},
		"Tic-tac-toe": {"Lost", "Tiger · with hints"},
		"Snake":       {"1 point", "2 games"},
		"Journey":     {"Grade S · 9979", "1 won · 1 lost"},
	} {
		app.Press(tab)
		app.ExpectInHistory(texts...)
	}
	if len(app.Sounds) > 0 {
		t.Errorf("muted, but %v sounded", app.Sounds)
	}
}

func startOn(t *testing.T, folder string) *uitest.App {
	c := config()
	for name, data := range filesIn(t, folder) {
		write(t, c, name, string(data))
	}
	return uitest.Start(t, c)
}

func TestTheFolderOfEachLaterReleaseOpensWhole(t *testing.T) {
	for folder, names := range map[string][]string{
		"testdata/v1.1": {"할머니", "민준", "작은집"}, "testdata/v1.2": {"할머니"},
	} {
		app := startOn(t, folder)
		for game := range historyTabs {
			app.Window.Play(game)
			app.Settle()
		}
		app.Restart()
		app.Press("History")
		for _, tab := range historyTabs {
			app.Press(tab)
			app.ExpectInHistory("2027-02-07")
		}
		files := store.New(app.Config.Files, func(p store.Problem) { t.Error(p) })
		known := people.Names(people.Household{Store: files}.List().People)
		for _, name := range names {
			if !slices.Contains(known, name) {
				t.Errorf("%s: %s is not among %q", folder, name, known)
			}
		}
		for name, sample := range filesIn(t, folder) {
			kept, err := app.Config.Files.Read(name)
			// A run that has ended is in History, and its place goes to the next.
			hasEnded := name == "snake.save.json" || name == "journey.save.json"
			isGame := bytes.Contains(sample, []byte("madang-record")) && !hasEnded
			if err != nil || isGame && !bytes.Equal(kept, sample) {
				t.Errorf("%s: %s is now %s: %v", folder, name, kept, err)
			}
		}
	}
}

func TestAStoredMissionIsStillOwed(t *testing.T) {
	app := startOn(t, "testdata/mission")
	app.Window.Play("yutnori")
	app.Settle()
	app.Expect("노래 한 소절")
}

// replays tells whether data is a record of the game, and checks that it then saves and loads.
func replays[O gamerecord.Options[S], S gamerecord.State[S, M], M gamerecord.Move](t *testing.T, data []byte) (ok, over bool) {
	game, err := gamerecord.Decode[O, S, M](data)
	if err != nil {
		return false, false
	}
	saved, err := game.Encode()
	if err != nil {
		t.Fatal(err)
	}
	again, err := gamerecord.Decode[O, S, M](saved)
	if err != nil || !slices.Equal(again.Moves(), game.Moves()) {
		t.Fatalf("%s does not load as it was saved: %v", saved, err)
	}
	return true, game.State().Over()
}

var replayers = []func(*testing.T, []byte) (bool, bool){
	replays[yutnori.Options, yutnori.State, yutnori.Move],
	replays[tictactoe.Options, tictactoe.Board, tictactoe.Cell],
	replays[snake.Options, *snake.State, snake.Move],
	replays[journey.Options, *journey.State, journey.Move],
}

func TestVersion1GamesReplayToTheirEnd(t *testing.T) {
	for name, data := range samples(t) {
		if !strings.HasPrefix(name, "history/") {
			continue
		}
		data = data[bytes.Index(data, []byte(`{"format"`)) : len(data)-len("}}")]
		if !slices.ContainsFunc(replayers, func(replay func(*testing.T, []byte) (bool, bool)) bool {
			_, over := replay(t, data)
			return over
		}) {
			t.Errorf("%s no longer replays to its end", name)
		}
	}
}

func FuzzSaves(f *testing.F) {
	for name, data := range samples(f) {
		if strings.HasSuffix(name, ".save.json") {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, replay := range replayers {
			replay(t, data)
		}
	})
}

func FuzzSettings(f *testing.F) {
	f.Add(samples(f)["settings.json"])
	f.Fuzz(func(t *testing.T, data []byte) {
		files, problems := store.Memory(), 0
		if err := files.Write("settings", data); err != nil {
			t.Fatal(err)
		}
		s := store.New(files, func(store.Problem) { problems++ })
		settings := store.Document[screen.Settings]{Name: "settings", Version: 1}.Load(s, screen.DefaultSettings)
		if err := settings.Validate(); err != nil || problems > 0 && settings != screen.DefaultSettings() {
			t.Errorf("%q gave %+v, with %d problems: %v", data, settings, problems, err)
		}
	})
}

// FuzzStoredFile starts the whole app on any one of its files, with any content.
func FuzzStoredFile(f *testing.F) {
	files := samples(f)
	names := slices.Sorted(maps.Keys(files))
	for i, name := range names {
		f.Add(uint8(i), files[name])
	}
	f.Fuzz(func(t *testing.T, index uint8, data []byte) {
		name, c := names[int(index)%len(names)], config()
		write(t, c, name, string(data))
		app := uitest.Start(t, c)
		if tab, filed := historyTabs[path.Base(path.Dir(name))]; filed {
			app.Press("History", tab)
		} else {
			game, _, _ := strings.Cut(name, ".")
			app.Window.Play(game)
			app.Type(fyne.KeyN)
		}
		app.Clock.Advance(100 * time.Millisecond)
		if app.Shows(words.Missing) && !strings.Contains(string(data), words.Missing) || app.Shows("was damaged") && read(t, c, name+".damaged-1") != string(data) {
			t.Errorf("%s shows %q", name, app.Texts())
		}
	})
}
