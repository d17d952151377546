// Package uitest runs the whole app on Fyne's test driver, with a clock stepped
// by hand, and plays it as a person would: by what is on the screen.
package uitest

import (
	"cmp"
	"context"
	"errors"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"madang/gamecore/schedule"
	"madang/gamecore/store"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/window"
	"madang/widgets/internal/words"
)

// App is a running app.
type App struct {
	testing.TB
	Config window.Config
	Window *window.Window
	Native fyne.Window
	Clock  *schedule.Manual
	// Sizes are the windows that ExpectFit tries.
	Sizes [][2]float32
	// Sounds lists the effects played so far.
	Sounds  []sound.Effect
	Hushed  bool
	touches int
}

// The monkey may type anything for a server's address, so no name is looked up.
func init() {
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
		return nil, errors.New("tests look up no names")
	}}
}

// Config returns what Start is usually given: English, seed 1, and nothing stored.
func Config(games ...catalog.Maker) window.Config {
	return window.Config{
		Games: games, Version: "0.0.0", Language: words.English, Seed: 1,
		Files: store.Memory(), Picker: &OneFile{}, Listen: "127.0.0.1:0",
	}
}

// Start opens the home screen in a window of a phone's size.
func Start(t testing.TB, config window.Config) *App {
	a := &App{TB: t, Config: config}
	a.Sizes = [][2]float32{
		{320, 568}, {360, 640}, {412, 915}, {568, 320}, {915, 412}, {1280, 800}, {320, 320}, {412, 400}, {500, 500},
		Television,
	}
	a.Restart()
	t.Cleanup(func() {
		a.Window.StopRooms()
		a.Native.Close()
	})
	return a
}

// Restart is a kill and a new start: only the files are kept.
func (a *App) Restart() {
	a.Clock = schedule.NewManual()
	a.restart(test.NewDriver())
}

// RestartLate is Restart, with listeners that arrive late.
func (a *App) RestartLate() {
	a.Clock = schedule.NewManual()
	a.restart(lateDriver{test.NewDriver(), a.Clock})
}

func (a *App) restart(driver fyne.Driver) {
	if a.Window != nil {
		a.Window.StopRooms()
	}
	installApp(driver)
	a.Native = driver.CreateWindow("")
	a.Config.Clock = a.Clock
	a.Config.Speaker = speaker{a}
	a.Window = window.New(a.Native, a.Config)
	a.Native.Resize(fyne.NewSize(360, 640))
}

// Settle lets time pass until nothing is scheduled.
func (a *App) Settle() {
	a.Helper()
	a.Until(a.Clock.Idle)
}

// Until lets time pass until a condition holds.
func (a *App) Until(done func() bool) {
	a.Helper()
	for start := a.Clock.Now(); !done(); a.Clock.Advance(a.Clock.Frame) {
		if a.Clock.Now().Sub(start) > time.Hour {
			a.Fatalf("still waiting after an hour, at %q", a.Texts())
		}
	}
}

// Await lets a room's news in, until a condition holds. It is the one wait by the real clock.
func (a *App) Await(done func() bool) {
	a.Helper()
	poll := time.NewTicker(time.Millisecond)
	defer poll.Stop()
	for start := time.Now(); !done(); <-poll.C {
		a.Clock.Advance(a.Clock.Frame)
		if time.Since(start) > 30*time.Second {
			a.Fatalf("still waiting for the room, at %q", a.Texts())
		}
	}
}

// Texts returns the text of the top screen.
func (a *App) Texts() []string {
	var texts []string
	for _, label := range Find[*controls.Label](a) {
		if label.Text() != "" {
			texts = append(texts, label.Text())
		}
	}
	return texts
}

// Shows tells whether some text of the top screen contains a part.
func (a *App) Shows(part string) bool {
	return slices.ContainsFunc(a.Texts(), func(text string) bool { return strings.Contains(text, part) })
}

// Expect fails unless every part is shown.
func (a *App) Expect(parts ...string) {
	a.Helper()
	for _, part := range parts {
		if !a.Shows(part) {
			a.Fatalf("no %q in %q", part, a.Texts())
		}
	}
}

// ExpectInHistory is Expect for History's games and its figures together. It leaves the games on screen.
func (a *App) ExpectInHistory(parts ...string) {
	a.Helper()
	var texts []string
	for _, tab := range []string{"history.figures", "history.games"} {
		a.Press(a.say(tab))
		a.Settle()
		texts = append(texts, a.Texts()...)
	}
	for _, part := range parts {
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, part) }) {
			a.Fatalf("no %q in %q", part, texts)
		}
	}
}

// Button returns the first button of a name on the top screen, or nil.
func (a *App) Button(name string) *controls.Button {
	for _, button := range Find[*controls.Button](a) {
		if button.Name == name {
			return button
		}
	}
	return nil
}

// Press taps buttons by name, one after the other, scrolling to each.
func (a *App) Press(names ...string) {
	a.Helper()
	for _, name := range names {
		button := a.Button(name)
		if button == nil {
			a.Fatalf("no button %q among %q", name, a.Texts())
			return
		}
		a.Native.Canvas().Focus(button)
		a.Native.Canvas().Unfocus()
		a.Tap(button, 0.1, 0.5)
	}
}

// Enter goes from the home screen into the game on the large card, by one of its three ways.
func (a *App) Enter(way screen.Way) {
	a.Helper()
	a.Press(a.say("home.way-" + string(way)))
}

func (a *App) say(key string) string {
	return words.Open(cmp.Or(a.Config.Language, words.English)).Say(key)
}

// Type presses keys, as the drivers deliver them: to the focus, or else to the window.
func (a *App) Type(keys ...fyne.KeyName) {
	canvas := a.Native.Canvas()
	for _, key := range keys {
		switch event := (&fyne.KeyEvent{Name: key}); {
		case key == fyne.KeyTab:
			canvas.FocusNext()
		case canvas.Focused() != nil:
			canvas.Focused().TypedKey(event)
		default:
			canvas.OnTypedKey()(event)
		}
	}
}
