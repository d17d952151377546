// Package shell is the app around the games: the window, the home screen,
// navigation, settings, history and sharing. It knows the games only as a list.
package shell

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"madang/gamecore/store"
	"madang/resources"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/frame"
	"madang/widgets/internal/host"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/quirks"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/words"
)

const afterFirstFrame = 400 * time.Millisecond

// Game is one game of the app, as its view package describes it. Outside this
// folder, only its Name is meant to be used.
type Game = host.Maker

// Config is what the command line decides.
type Config struct {
	App   fyne.AppMetadata
	Games []Game
	// DataDir is empty for the system's usual place.
	DataDir string
	// Language is "ko", "en", or empty for the player's setting.
	Language string
	Seed     uint64
	// Open is a game's name, the path of a shared game, or empty for the home screen.
	Open string
}

// Run shows the app until its window closes. It fails only before the window opens.
func Run(config Config) error {
	language := words.Language(config.Language)
	if !slices.Contains(host.Languages, language) {
		return fmt.Errorf("--lang is ko or en, not %q", config.Language)
	}
	if info, err := os.Stat(config.DataDir); err == nil && !info.IsDir() {
		return fmt.Errorf("--data needs a folder, and %q is a file", config.DataDir)
	}
	open, err := config.firstScreen()
	if err != nil {
		return err
	}
	if err := platform.CheckDisplay(); err != nil {
		return err
	}

	quirks.QuietThemeWatch()
	config.App.Icon = fyne.NewStaticResource("madang.png", resources.Icon)
	app.SetMetadata(config.App)
	application := app.NewWithID(config.App.ID)
	files := store.Disk(config.DataDir)
	if config.DataDir == "" {
		if files, err = platform.Files(); err != nil {
			return err
		}
	}
	window := application.NewWindow(config.App.Name)
	realClock, speaker := clock.NewReal(application.Lifecycle()), sound.NewSpeaker()
	f := frame.New(window, frame.Config{
		Games: config.Games, Version: config.App.Version, Language: language, Seed: config.Seed,
		Files: files, WriteInBackground: true, Clock: realClock, Speaker: speaker.Play, Picker: platform.SystemPicker(),
	})
	if !f.Muted() && !fyne.CurrentDevice().IsBrowser() { // a browser allows sound only after a tap
		realClock.After(afterFirstFrame, speaker.Open)
	}
	application.Lifecycle().SetOnExitedForeground(f.Blur)
	window.SetOnClosed(f.Blur)
	window.Resize(fyne.NewSize(960, 640))
	open(f)
	window.ShowAndRun()
	f.Flush() // a signal ends the app without closing its window
	return nil
}

func (c Config) firstScreen() (func(*frame.Frame), error) {
	if c.Open == "" {
		return func(*frame.Frame) {}, nil
	}
	var names []string
	for _, game := range c.Games {
		if strings.EqualFold(game.Name, c.Open) {
			return func(f *frame.Frame) { f.Play(game.Name) }, nil
		}
		names = append(names, game.Name)
	}
	data, err := platform.ReadRecordFile(c.Open)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%q is neither a game (%s) nor a file", c.Open, strings.Join(names, ", "))
	}
	return func(f *frame.Frame) { f.OpenRecord(data) }, err
}
