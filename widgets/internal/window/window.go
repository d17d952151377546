// Package window fills the app's window: it moves between the games' screens and its own.
package window

import (
	"cmp"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/people"
	"madang/gamecore/schedule"
	"madang/gamecore/store"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/cupview"
	"madang/widgets/internal/look"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/quirks"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/words"
)

// Config is everything that a window takes from outside, so tests can replace it all.
type Config struct {
	Games   []catalog.Maker
	Version string
	// Language, if set, holds until the player picks one. It is not stored.
	Language words.Language
	Seed     uint64
	Files    store.Files
	// WriteInBackground keeps a slow disk from holding up a tap. Tests leave it off.
	WriteInBackground bool
	Clock             schedule.Clock
	Speaker           Speaker
	Picker            platform.Picker
	// SetAwake, if set, is told when the device must stay awake, and when it may sleep again.
	SetAwake func(bool)
	// Listen is the address that the app serves a room on. Port 0 is any free one.
	Listen string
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
	games  []*catalog.Game
	navigation
	keyboard
	wakefulness
	drumming
	// today is the date that the home screen was built for.
	today    string
	troubles troubles
	rooms    rooms
	cups     *cupview.Organiser
}

// New shows the home screen in a window.
func New(native fyne.Window, config Config) *Window {
	w := &Window{config: config, native: native}
	w.env = &screen.Env{
		Navigator: w, Clock: watchedClock{config.Clock, w.withdrawOffer}, Speaker: config.Speaker.Play,
		Store: store.New(config.Files, w.report),
		Seed:  config.Seed, Rand: rand.New(rand.NewPCG(^config.Seed, 1)),
	}
	w.env.ByFinger = screen.NewValue(quirks.IsHandheld())
	w.env.People = people.Household{Store: w.env.Store}
	history.FreeSpace(w.env.Store, w.gameNames()...)
	if config.WriteInBackground {
		w.env.Store.WriteInBackground()
	}
	w.load()

	settings := fyne.CurrentApp().Settings()
	// Once: Fyne 2.8.1 parses the fonts again at each call, and never frees the old ones.
	settings.SetTheme(&w.env.Settings.Theme)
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

// load makes all that holds what is stored: at the start, and again after a restore.
func (w *Window) load() {
	w.env.Settings = settingsFile.Load(w.env.Store, screen.DefaultSettings)
	w.openBook()
	w.games = nil
	for _, maker := range w.config.Games {
		g := maker.New(w.env)
		g.Name = maker.Name
		w.games = append(w.games, &g)
	}
	w.cups = cupview.New(w.env, w.games)
	w.openRooms()
	w.cups.Rooms = w.rooms.Rooms
}

// Flush waits until everything saved is on disk.
func (w *Window) Flush() { w.env.Store.Flush() }

func (w *Window) gameNames() []string {
	var names []string
	for _, maker := range w.config.Games {
		names = append(names, maker.Name)
	}
	return names
}

func (w *Window) find(name string) (*catalog.Game, bool) {
	for _, g := range w.games {
		if g.Name == name {
			return g, true
		}
	}
	return nil, false
}

func (w *Window) openBook() {
	w.env.Book = words.Open(cmp.Or(w.config.Language, w.env.Settings.Language, words.SystemLanguage()))
	w.native.SetTitle(w.env.Say("app.name"))
}
