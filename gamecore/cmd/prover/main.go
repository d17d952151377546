// Prover finds a win for every level of Journey to a star, in both
// difficulties, at a pace that a person can keep, and stores it beside the level.
//
//	go run ./gamecore/cmd/prover [-level N] resources/levels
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

func main() {
	only := flag.Int("level", 0, "prove only the level with this `number`")
	limit := flag.Int("positions", 1_000_000, "give up a search after this `many` positions")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: prover [flags] FOLDER")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := proveFolder(os.Stdout, flag.Arg(0), *only, *limit); err != nil {
		fmt.Fprintln(os.Stderr, "prover:", err)
		os.Exit(1)
	}
}

// proveFolder proves the level numbered only, or all of them if that is 0.
func proveFolder(report io.Writer, folder string, only, limit int) error {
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
		if err := proveFile(report, folder, name, i+1, limit); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func proveFile(report io.Writer, folder, name string, number, limit int) error {
	text, err := plaintext.ReadFile(os.DirFS(folder), name)
	if err != nil {
		return err
	}
	options, err := journey.ParseLevel(text)
	if err != nil {
		return err
	}
	for _, options.Hardcore = range []bool{false, true} {
		winName := script.FileName(number, options.Hardcore)
		found, err := prove(options, limit)
		if err == nil {
			err = store(filepath.Join(folder, winName), found.inputs)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", winName, err)
		}
		if _, err := fmt.Fprintf(report, "%s: %d steps, %d inputs\n", winName, found.steps, len(found.inputs)); err != nil {
			return err
		}
	}
	return nil
}

func store(path string, inputs script.Script) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(inputs.String()+"\n"), 0o644)
}
