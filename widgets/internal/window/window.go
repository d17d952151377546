// Package window fills the app's window: it moves between the games' screens and its own.
package window

import (
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"madang/gamecore/store"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/look"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/words"
)

// Config is everything that a window takes from outside, so tests can replace it all.
type Config struct {
	Games   []screen.Maker
	Version string
	// Language, if set, holds until the player picks one. It is not stored.
	Language words.Language
	Seed     uint64
	Files    store.Files
	// WriteInBackground keeps a slow disk from holding up a tap. Tests leave it off.
	WriteInBackground bool
	Clock             clock.Clock
	Speaker           Speaker
	Picker            platform.Picker
}

// Speaker is where sounds go.
type Speaker interface {
	Play(sound.Effect)
	Hush()
}

// Window is the content of the app's window.
type Window struct {
	config Config
	native fyne.Window
	env    *screen.Env
	games  []game
	navigation
	keyboard
	troubleShown map[store.Trouble]bool
}

type game struct {
	screen.Game
	name string
}

// New shows the home screen in a window.
func New(native fyne.Window, config Config) *Window {
	w := &Window{config: config, native: native, troubleShown: map[store.Trouble]bool{}}
	w.env = &screen.Env{
		Navigator: w, Clock: config.Clock, Speaker: config.Speaker.Play,
		Store: store.New(config.Files, w.report),
		Seed:  config.Seed, Whims: rand.New(rand.NewPCG(^config.Seed, 1)),
	}
	if config.WriteInBackground {
		w.env.Store.WriteInBackground()
	}
	w.env.Settings = settingsFile.Load(w.env.Store, screen.DefaultSettings)
	w.openBook()
	for _, maker := range config.Games {
		w.games = append(w.games, game{maker.New(w.env), maker.Name})
	}

	settings := fyne.CurrentApp().Settings()
	settings.SetTheme(w.env.Settings.Theme)
	settings.AddListener(func(fyne.Settings) {
		if w.palette != look.Colours() {
			w.Rebuild()
		}
	})
	native.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		if len(dropped) > 0 {
			w.opened(platform.ReadRecordFile(dropped[0].Path()))
		}
	})
	w.listenToKeys()
	w.start(w.home)
	return w
}

// Play opens a game by its name.
func (w *Window) Play(name string) {
	if g, ok := w.find(name); ok {
		w.Open(g.Play)
	}
}

// Flush waits until everything saved is on disk.
func (w *Window) Flush() { w.env.Store.Flush() }

func (w *Window) find(name string) (game, bool) {
	for _, g := range w.games {
		if g.name == name {
			return g, true
		}
	}
	return game{}, false
}

func (w *Window) openBook() {
	language := w.config.Language
	if language == "" {
		language = w.env.Settings.Language
	}
	if language == "" {
		language = words.English
		if strings.HasPrefix(lang.SystemLocale().String(), string(words.Korean)) {
			language = words.Korean
		}
	}
	w.env.Book = words.Open(language)
	w.native.SetTitle(w.env.Say("app.name"))
}

// report may be called from any goroutine, and while a screen is being built.
func (w *Window) report(problem store.Problem) {
	w.env.Clock.After(0, func() {
		key := map[store.Trouble]string{
			store.Damaged: "store.damaged", store.Newer: "store.newer",
			store.Unreadable: "store.unreadable", store.Unwritable: "store.unwritable",
		}[problem.Trouble]
		if w.troubleShown[problem.Trouble] && strings.Contains(problem.Name, "/") {
			return // one word is enough for a history that is all in the same trouble
		}
		w.troubleShown[problem.Trouble] = true
		w.env.Tell(w.env.Say("store.title"), w.env.Say(key, words.With{"File": problem.Name}))
	})
}
