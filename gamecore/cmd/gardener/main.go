// Gardener checks snake's gardens, and has a bot with a person's limits play each. It
// fails unless bronze is won in half of the games or more, and gold at least once.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"madang/gamecore/snake/bot"
	"madang/gamecore/snake/garden"
	"madang/resources/gardens"
)

func main() {
	games := flag.Int("games", 100, "how many games to play in each garden")
	folder := flag.String("from", "", "a folder of gardens, in place of the app's own")
	flag.Parse()
	files := gardens.Files()
	if *folder != "" {
		files = os.DirFS(*folder)
	}
	if err := report(os.Stdout, files, *games); err != nil {
		fmt.Fprintln(os.Stderr, "gardener:", err)
		os.Exit(1)
	}
}

func report(out io.Writer, files fs.FS, games int) error {
	if games < 1 {
		return fmt.Errorf("-games must be 1 or more, not %d", games)
	}
	all, err := garden.Load(files)
	if err != nil {
		return err
	}
	var table strings.Builder
	fmt.Fprintf(&table, "Of %d games, with turns %v late, give or take %v:\n", games, bot.Lateness, bot.Spread)
	fmt.Fprintf(&table, "%-18s %6s %6s %6s\n", "garden", garden.Bronze, garden.Silver, garden.Gold)
	var unfair []error
	for _, g := range all {
		won, err := bot.Try(g.Plan, games)
		if err != nil {
			return err
		}
		fmt.Fprintf(&table, "%-18s %6d %6d %6d\n", g.ID, won[garden.Bronze], won[garden.Silver], won[garden.Gold])
		if !won.IsFair() {
			unfair = append(unfair, fmt.Errorf("%s is too hard", g.ID))
		}
	}
	_, err = io.WriteString(out, table.String())
	return errors.Join(append(unfair, err)...)
}
