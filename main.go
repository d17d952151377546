// Madang is four games for the whole family: yutnori, tic-tac-toe, snake and Journey to a star.
package main

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"madang/gamecore/room"
	"madang/widgets/journeyview"
	"madang/widgets/shell"
	"madang/widgets/snakeview"
	"madang/widgets/tictactoeview"
	"madang/widgets/yutnoriview"
)

var games = []shell.Game{
	yutnoriview.Game(),
	tictactoeview.Game(),
	snakeview.Game(),
	journeyview.Game(),
}

// A plain go build embeds no metadata, so the packager's file is read here too.
//
//go:embed FyneApp.toml
var appFile string

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "madang:", err)
		os.Exit(2)
	}
}

func run(args []string) error {
	var app struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.Decode(appFile, &app); err != nil {
		return err
	}
	config := shell.Config{Games: games, Seed: rand.Uint64()}
	config.App = fyne.AppMetadata{
		ID: app.Details.ID, Name: app.Details.Name, Version: app.Details.Version, Migrations: app.Migrations,
	}

	flags := flag.NewFlagSet("madang", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&config.DataDir, "data", "", "store saves, settings and history in `DIR`")
	flags.StringVar(&config.Language, "lang", "", "speak `ko|en`, whatever the settings say")
	flags.StringVar(&config.Listen, "listen", "", "serve Play together on `ADDR`, such as 192.168.0.5:7000")
	flags.Func("seed", "start the first new game from seed `N`", func(text string) (err error) {
		if config.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("not a whole number from 0")
		}
		return nil
	})
	var exportTo, importFrom string
	flags.Func("export", "back everything up to `FILE`, with no window", setPath(&exportTo))
	flags.Func("import", "add what is in the backup `FILE`, with no window", setPath(&importFrom))
	version := flags.Bool("version", false, "print the version")

	err := flags.Parse(args)
	var operands []string
	for err == nil && flags.NArg() > 0 {
		operands = append(operands, flags.Arg(0))
		err = flags.Parse(flags.Args()[1:]) // flags may follow the game too
	}
	config.Open = strings.Join(operands, " ") // the shell splits a chat's message that is pasted with no quotes
	_, link := room.FindLink(config.Open)
	switch {
	case errors.Is(err, flag.ErrHelp):
		printHelp(flags)
	case err != nil:
		return err
	case len(operands) > 1 && link == room.NoLink:
		return fmt.Errorf("one game or file at most, but %q follows %q", operands[1], operands[0])
	case *version:
		fmt.Println("madang", config.App.Version)
	case exportTo != "" && importFrom != "":
		return errors.New("give --export or --import, not both")
	case exportTo+importFrom != "" && config.Open != "":
		return fmt.Errorf("--export and --import open no window, so they cannot open %q", config.Open)
	case exportTo != "":
		return shell.Export(config, exportTo, os.Stdout)
	case importFrom != "":
		return shell.Import(config, importFrom, os.Stdout)
	default:
		return shell.Run(config)
	}
	return nil
}

// setPath refuses an empty name, as from a script's unset variable, which would otherwise open the window.
func setPath(path *string) func(string) error {
	return func(text string) error {
		if text == "" {
			return errors.New("needs the name of a file")
		}
		*path = text
		return nil
	}
}

func printHelp(flags *flag.FlagSet) {
	fmt.Print("Usage: madang [flags] [")
	for _, game := range games {
		fmt.Print(game.Name, "|")
	}
	fmt.Print("FILE|LINK]\n\nA game's name opens its saved game, or else a new one. ")
	fmt.Print("FILE is a shared game, and LINK a room's.\n\n")
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Printf("  --%-12s %s\n", f.Name+" "+value, usage)
	})
}
