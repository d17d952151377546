//go:build mobile

// Phonemonkey plays Madang at random on Fyne's real phone driver, under X11.
// It fails on a panic, any output, a hang, a damaged file or a game left unplayed.
//
// The seed fixes its random numbers. The app runs in real time, so two runs can still part ways.
// The package's tests play chosen gestures on the same driver.
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"fyne.io/fyne/v2"

	"madang/widgets/journeyview"
	"madang/widgets/shell"
	"madang/widgets/snakeview"
	"madang/widgets/tictactoeview"
	"madang/widgets/yutnoriview"
)

var (
	seed   = flag.Uint64("seed", 1, "the seed of the monkey and of the games")
	events = flag.Int("events", 400, "how many gestures, keys and changes of the device to send")
	visit  = flag.String("visit", "", "open this game and play in the current folder, unsupervised")

	games = []shell.Game{yutnoriview.Game(), tictactoeview.Game(), snakeview.Game(), journeyview.Game()}

	// Off a phone, the driver has no clipboard and says so.
	noClipboard = regexp.MustCompile(`.*Clipboard is not supported in mobile simulation\n.* At: .*\n`)
)

const (
	dataFolder = "data"
	homeFolder = "monkey-home"
	trailFile  = "trail.txt"
	// The monkey may wander out of a game before it has moved, so it gets a few more short visits.
	extraVisits = 8
	extraEvents = 40
)

func main() {
	flag.Parse()
	run := supervise
	if *visit != "" {
		run = play
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "phonemonkey:", err)
		os.Exit(1)
	}
}

// supervise starts the app in each game in turn, always on the files that the last start left.
func supervise() error {
	folder, err := os.MkdirTemp("", "phonemonkey")
	if err != nil {
		return err
	}
	if err := os.Mkdir(filepath.Join(folder, homeFolder), 0o700); err != nil {
		return err
	}
	for i, game := range games {
		if err := visitUntilPlayed(folder, game.Name, *seed*1000+uint64(i)*101); err != nil {
			return fmt.Errorf("%s: %w\nThe data and %s, which lists the events, are in %s",
				game.Name, err, trailFile, folder)
		}
	}
	return os.RemoveAll(folder)
}

func visitUntilPlayed(folder, game string, seed uint64) error {
	count := *events / len(games)
	for attempt := range uint64(1 + extraVisits) {
		if err := startApp(folder, game, seed+attempt, count); err != nil {
			return err
		}
		moves, err := storedMoves(os.DirFS(filepath.Join(folder, dataFolder)))
		if err != nil {
			return err
		}
		fmt.Printf("%s: %d events, %d moves stored\n", game, count, moves[game])
		if moves[game] > 0 {
			return nil
		}
		count = extraEvents
	}
	return fmt.Errorf("no move was stored in %d visits", 1+extraVisits)
}

func startApp(folder, game string, seed uint64, count int) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	app := exec.Command(self, "-visit", game, "-seed", fmt.Sprint(seed), "-events", fmt.Sprint(count))
	app.Dir = folder
	app.Env = append(os.Environ(),
		"HOME="+filepath.Join(folder, homeFolder), "XDG_CONFIG_HOME="+folder, "XDG_CACHE_HOME="+folder, "NO_PROXY=*")
	output, err := app.CombinedOutput()
	output = bytes.TrimSpace(noClipboard.ReplaceAll(output, nil))
	switch {
	case err != nil:
		return fmt.Errorf("%w:\n%s", err, output)
	case len(output) > 0:
		return fmt.Errorf("the app printed:\n%s", output)
	}
	return nil
}

// play runs the app, and ends it as Android does: hidden first, then with no warning.
func play() error {
	trail, err := os.Create(trailFile)
	if err != nil {
		return err
	}
	// The monkey may type any name for a server or a link, though with no dot it can type no address.
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
		return nil, errors.New("the monkey looks up no names")
	}}
	phone := newPhone()
	go func() {
		phone.switchOn()
		monkey := newMonkey(phone, *seed, trail)
		for range *events {
			monkey.act()
		}
		phone.hide()
		phone.wait(10)
		os.Exit(0)
	}()
	return runApp([]string{"en", "ko"}[*seed%2])
}

func runApp(language string) error {
	return shell.Run(shell.Config{
		App:   fyne.AppMetadata{ID: "app.madang.monkey", Name: "Madang", Migrations: map[string]bool{"fyneDo": true}},
		Games: games, DataDir: dataFolder, Language: language, Seed: *seed, Open: *visit, Listen: "127.0.0.1:0",
	})
}
