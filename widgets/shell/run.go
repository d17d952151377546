// Package shell is the app around the games: the window, the home screen,
// navigation, settings, history and sharing. It knows the games only as a list.
package shell

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"madang/gamecore/room"
	"madang/gamecore/store"
	"madang/resources"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/quirks"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/site"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/window"
	"madang/widgets/internal/words"
)

const afterFirstFrame = 400 * time.Millisecond

// Game is one game of the app, as its view package describes it. Outside this
// folder, only its Name is meant to be used.
type Game = catalog.Maker

// Config is what the command line decides.
type Config struct {
	App   fyne.AppMetadata
	Games []Game
	// DataDir is empty for the system's usual place.
	DataDir string
	// Language is "ko", "en", or empty for the player's setting.
	Language string
	Seed     uint64
	// Open is a game's name, the path of a shared game, a room's link, or empty for the home screen.
	Open string
	// Listen is the address that Play together serves a room on, or empty for a free port on every address.
	Listen string
}

// Run shows the app until its window closes. It fails only before the window opens.
func Run(config Config) error {
	if err := config.check(); err != nil {
		return err
	}
	listen := cmp.Or(config.Listen, ":0")
	if _, port, err := net.SplitHostPort(listen); err != nil || !isPort(port) {
		return fmt.Errorf("--listen needs an address and a port, such as 192.168.0.5:7000 or :7000, not %q",
			config.Listen)
	}
	open, err := config.firstScreen()
	if err != nil {
		return err
	}
	if err := platform.CheckDisplay(); err != nil {
		return err
	}

	loosenHeap()
	quirks.QuietLog()
	if err := quirks.AddKorean(); err != nil {
		return err
	}
	config.App.Icon = fyne.NewStaticResource("madang.png", resources.Icon)
	app.SetMetadata(config.App)
	application := app.NewWithID(config.App.ID)
	quirks.QuitSurely(application.Lifecycle())
	files, err := config.files()
	if err != nil {
		return err
	}

	fontsRead := config.prepare()
	native := application.NewWindow(config.App.Name)
	<-fontsRead
	realClock, speaker := clock.NewReal(application.Lifecycle()), sound.NewSpeaker()
	quirks.AwaitVariant(realClock)
	w := window.New(native, window.Config{
		Games: config.Games, Version: config.App.Version, Language: words.Language(config.Language),
		Seed: config.Seed, Files: files, WriteInBackground: true, Clock: realClock, Speaker: speaker,
		Picker: platform.SystemPicker(), SetAwake: platform.SetAwake, Listen: listen,
	})
	realClock.After(afterFirstFrame, settleHeap)
	if !w.Muted() && !fyne.CurrentDevice().IsBrowser() { // a browser allows sound only after a tap
		realClock.After(afterFirstFrame, speaker.Open)
	}
	realClock.After(0, func() { quirks.UseInputMethod(false) }) // once the window is open
	application.Lifecycle().SetOnEnteredForeground(w.Show)
	application.Lifecycle().SetOnExitedForeground(w.Blur) // a desktop's window is still seen, as on a television
	if fyne.CurrentDevice().IsMobile() {
		application.Lifecycle().SetOnExitedForeground(w.Hide)
	}
	w.WatchDate(realClock)
	site.Connect(w, native.Canvas(), realClock)
	native.SetOnClosed(w.Blur)
	native.Resize(fyne.NewSize(960, 640))
	open(w)
	native.ShowAndRun()
	w.StopRooms()
	w.Flush() // a signal ends the app without closing its window
	return nil
}

func (c Config) check() error {
	if !slices.Contains(screen.Languages, words.Language(c.Language)) {
		return fmt.Errorf("--lang is ko or en, not %q", c.Language)
	}
	if info, err := os.Stat(c.DataDir); err == nil && !info.IsDir() {
		return fmt.Errorf("--data needs a folder, and %q is a file", c.DataDir)
	}
	return nil
}

func (c Config) files() (store.Files, error) {
	if c.DataDir == "" {
		return platform.Files()
	}
	return store.Disk(c.DataDir), nil
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

func (c Config) firstScreen() (func(*window.Window), error) {
	if c.Open == "" {
		return func(*window.Window) {}, nil
	}
	var names []string
	for _, game := range c.Games {
		if strings.EqualFold(game.Name, c.Open) {
			return func(w *window.Window) { w.Play(game.Name) }, nil
		}
		names = append(names, game.Name)
	}
	if runtime.GOOS == "js" { // a visitor cannot mend a link
		return func(*window.Window) {}, nil
	}
	data, err := platform.ReadRecordFile(c.Open)
	if link, reading := room.FindLink(c.Open); err != nil && reading != room.NoLink {
		return func(w *window.Window) { w.JoinOrAsk(link, reading) }, nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%q is neither a game (%s) nor a file nor a room's link", c.Open,
			strings.Join(names, ", "))
	}
	return func(w *window.Window) { w.OpenRecord(data) }, err
}
