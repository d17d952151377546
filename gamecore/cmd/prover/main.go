// Prover finds a win for every level of Journey to a star, at each
// difficulty, that forgives a person's timing, and stores it beside the level.
// With -mazes it makes the daily mazes instead, which it proves in the same way.
//
//	go run ./gamecore/cmd/prover [-level N] resources/levels
//	go run ./gamecore/cmd/prover -mazes 18 resources/levels
//
// It plays through the same Steering as a person: it swipes, taps and arms walls. A* over whole
// positions drafts many wins, simulated annealing makes the best of them survive shakier hands, and
// other hands choose among the results. It is seeded, and finds a forgiving win, not the most forgiving.
package main

import (
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"madang/gamecore/internal/plaintext"
	"madang/gamecore/internal/script"
	"madang/gamecore/journey"
)

// unwalled names the best Normal win without walls, which shows what a level's wall is worth.
const unwalled = "unwalled"

func main() {
	only := flag.Int("level", 0, "prove only the level with this `number`")
	mazes := flag.Int("mazes", 0, "make this `many` mazes for each day of the week, and prove no level")
	seed := flag.Uint64("seed", 1, "draw the mazes from this `number`")
	var e effort
	flag.IntVar(&e.positions, "positions", 1_000_000, "give up a search after this `many` positions")
	flag.IntVar(&e.rounds, "rounds", 2500, "try this `many` changes to make a win more forgiving")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: prover [flags] FOLDER")
		flag.PrintDefaults()
		os.Exit(2)
	}
	var err error
	if *mazes != 0 {
		err = makeMazes(os.Stdout, flag.Arg(0), *mazes, *seed)
	} else {
		err = proveFolder(os.Stdout, flag.Arg(0), *only, e)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "prover:", err)
		os.Exit(1)
	}
}

// proveFolder proves the level numbered only, or all of them if that is 0.
func proveFolder(report io.Writer, folder string, only int, e effort) error {
	names, err := fs.Glob(os.DirFS(folder), "*.txt")
	if err != nil {
		return err
	}
	if len(names) == 0 || only < 0 || only > len(names) {
		return fmt.Errorf("%s has %d level files", folder, len(names))
	}
	for i, name := range names {
		if only != 0 && only != i+1 {
			continue
		}
		if err := proveFile(report, folder, name, i+1, e); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func proveFile(report io.Writer, folder, name string, number int, e effort) error {
	options, walls, err := readLevel(os.DirFS(folder), name)
	if err != nil {
		return err
	}
	// The last one may be of another map, and there may be no new one to replace it.
	if err := os.RemoveAll(filepath.Join(folder, script.FileName(number, unwalled))); err != nil {
		return err
	}
	var hints []win
	for _, d := range journey.Difficulties() {
		start, err := startOf(options.At(d))
		if err != nil {
			return err
		}
		winName := script.FileName(number, d.String())
		found, err := prove(start, walls, e, hints...)
		if err != nil {
			return fmt.Errorf("%s: %w", winName, err)
		}
		if err := keep(report, folder, winName, start, found); err != nil {
			return err
		}
		if d != journey.Normal {
			continue
		}
		hints = hurried(found)
		if walls > 0 {
			if err := proveUnwalled(report, folder, number, start, e); err != nil {
				return err
			}
		}
	}
	return nil
}

// proveUnwalled keeps a win without walls, if it finds one.
func proveUnwalled(report io.Writer, folder string, number int, start *position, e effort) error {
	winName := script.FileName(number, unwalled)
	found, failure := proveWith(start, 0, e)
	if failure != nil {
		_, err := fmt.Fprintf(report, "%s: %v\n", winName, failure)
		return err
	}
	return keep(report, folder, winName, start, found)
}

// keep stores a win and reports on it.
func keep(report io.Writer, folder, winName string, start *position, w win) error {
	if err := store(filepath.Join(folder, winName), w.inputs.String()); err != nil {
		return err
	}
	_, err := fmt.Fprintf(report, "%s: %s\n", winName, describe(start, w))
	return err
}

// readLevel returns a level's options, and how many walls it is meant to be won with.
func readLevel(files fs.FS, name string) (options journey.Options, walls int, err error) {
	text, err := plaintext.ReadFile(files, name)
	if err != nil {
		return journey.Options{}, 0, err
	}
	options, file, err := journey.ParseLevel(text)
	return options, file.Walls, err
}

// describe measures a win on hands that had no part in finding it.
func describe(start *position, w win) string {
	hands := newHands(2000, reportSeed)
	survived := survival(start, w.inputs, hands, personsError)
	return fmt.Sprintf("%d steps, %d inputs; survives %v of error %.0f%% of the time; forgives %v",
		w.steps, len(w.inputs), personsError, 100*survived, forgiveness(start, w.inputs, hands))
}

func store(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text+"\n"), 0o644)
}
