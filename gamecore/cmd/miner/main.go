package main

import (
	"errors"
	"flag"
	"io"
	"log"
	"os"
	"path/filepath"

	"madang/gamecore/yutnori/puzzle"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:], os.Stdout, log.Default()); err != nil && !errors.Is(err, flag.ErrHelp) {
		log.Fatal("miner: ", err)
	}
}

func run(args []string, out io.Writer, progress *log.Logger) error {
	flags := flag.NewFlagSet("miner", flag.ContinueOnError)
	flags.SetOutput(progress.Writer())
	to := flags.String("to", "", "mine a set, and write it to this `file`")
	count := flags.Int("puzzles", 1100, "the `number` of puzzles to mine")
	check := flags.Bool("verify", false, "check the shipped set again, with rollouts of other throws")
	every := flags.Int("every", 1, "verify only one puzzle in this `many`")
	seed := flags.Uint64("seed", 1, "fixes every throw and choice")
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() > 0 || *check == (*to != ""):
		return errors.New("give either -to FILE or -verify")
	case *count < 1 || *every < 1:
		return errors.New("-puzzles and -every take a number from 1")
	case *check:
		return verify(out, puzzle.All(), *every, *seed)
	}
	// Mining takes minutes, so a wrong folder is found first.
	if _, err := os.Stat(filepath.Dir(*to)); err != nil {
		return err
	}
	set, err := mine(*count, *seed, progress)
	if err != nil {
		return err
	}
	if err := write(*to, set); err != nil {
		return err
	}
	_, err = io.WriteString(out, census(set))
	return err
}
