// Package frame fills the window: it holds the games' screens, and the screens
// that belong to no game.
package frame

import (
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"madang/gamecore/store"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/words"
)

// Config is everything that a frame takes from outside, so tests can replace it all.
type Config struct {
	Games   []host.Maker
	Version string
	// Language, if set, holds until the player picks one. It is not stored.
	Language words.Language
	Seed     uint64
	Files    store.Files
	// WriteInBackground keeps a slow disk from holding up a tap. Tests leave it off.
	WriteInBackground bool
	Clock             clock.Clock
	Speaker           func(sound.Effect)
	// Picker is nil where the frame must browse the folders itself.
	Picker platform.Picker
}

// Frame is the content of the app's window.
type Frame struct {
	config Config
	window fyne.Window
	env    *host.Env
	games  []game
	navigation
	keyboard
	// folder is where a file was last opened or saved, and listed how many of its entries are shown.
	folder       string
	listed       int
	troubleShown map[store.Trouble]bool
}

type game struct {
	host.Game
	name string
}

// New shows the home screen in a window.
func New(window fyne.Window, config Config) *Frame {
	f := &Frame{config: config, window: window, troubleShown: map[store.Trouble]bool{}}
	f.env = &host.Env{
		Navigator: f, Clock: config.Clock, Speaker: config.Speaker,
		Store: store.New(config.Files, f.report),
		Seed:  config.Seed, Whims: rand.New(rand.NewPCG(^config.Seed, 1)),
	}
	if config.WriteInBackground {
		f.env.Store.WriteInBackground()
	}
	f.env.Settings = settingsFile.Load(f.env.Store, host.DefaultSettings)
	f.openBook()
	for _, maker := range config.Games {
		f.games = append(f.games, game{maker.New(f.env), maker.Name})
	}

	settings := fyne.CurrentApp().Settings()
	settings.SetTheme(f.env.Settings.Theme)
	settings.AddListener(func(fyne.Settings) {
		if f.palette != kit.Colours() {
			f.Rebuild()
		}
	})
	window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		if len(dropped) > 0 {
			f.opened(platform.ReadRecordFile(dropped[0].Path()))
		}
	})
	f.listenToKeys()
	f.start(f.home)
	return f
}

// Play opens a game by its name.
func (f *Frame) Play(name string) {
	if g, ok := f.find(name); ok {
		f.Open(g.Play)
	}
}

// Flush waits until everything saved is on disk.
func (f *Frame) Flush() { f.env.Store.Flush() }

func (f *Frame) find(name string) (game, bool) {
	for _, g := range f.games {
		if g.name == name {
			return g, true
		}
	}
	return game{}, false
}

func (f *Frame) openBook() {
	language := f.config.Language
	if language == "" {
		language = f.env.Settings.Language
	}
	if language == "" {
		language = words.English
		if strings.HasPrefix(lang.SystemLocale().String(), string(words.Korean)) {
			language = words.Korean
		}
	}
	f.env.Book = words.Open(language)
	f.window.SetTitle(f.env.Say("app.name"))
}

// report may be called from any goroutine, and while a screen is being built.
func (f *Frame) report(problem store.Problem) {
	f.env.Clock.After(0, func() {
		key := map[store.Trouble]string{
			store.Damaged: "store.damaged", store.Newer: "store.newer",
			store.Unreadable: "store.unreadable", store.Unwritable: "store.unwritable",
		}[problem.Trouble]
		if f.troubleShown[problem.Trouble] && strings.Contains(problem.Name, "/") {
			return // one word is enough for a history that is all in the same trouble
		}
		f.troubleShown[problem.Trouble] = true
		f.env.Tell(f.env.Say("store.title"), f.env.Say(key, words.With{"File": problem.Name}))
	})
}
