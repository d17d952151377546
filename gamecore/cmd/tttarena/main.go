// Tttarena measures the opponents of Vanishing and Ultimate. A player meets a rival, and they start in turn. It
// reports the player's score with a 95% interval, and each side's processor time for a move and playouts a second.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"

	"madang/gamecore/tictactoe"
)

func main() {
	log.SetFlags(0)
	runtime.GOMAXPROCS(1)
	if err := run(os.Args[1:], os.Stdout, os.Stderr); err != nil && !errors.Is(err, flag.ErrHelp) {
		log.Fatal(err)
	}
}

func run(args []string, out, usage io.Writer) error {
	flags := flag.NewFlagSet("tttarena", flag.ContinueOnError)
	flags.SetOutput(usage)
	kindName := flags.String("kind", "ultimate", "vanishing or ultimate")
	playerName := flags.String("player", "tiger", "the `player` to measure: "+playerNames)
	rivalName := flags.String("rival", "baseline", "the `player` that it meets")
	games := flags.Int("games", 200, "the number of games")
	seed := flags.Uint64("seed", 1, "fixes every choice")
	if err := flags.Parse(args); err != nil {
		return err
	}
	kind := tictactoe.Kind(*kindName)
	start, kindErr := tictactoe.Options{Kind: kind}.Start(0)
	player, playerErr := playerNamed(*playerName, kind)
	rival, rivalErr := playerNamed(*rivalName, kind)
	if err := errors.Join(kindErr, playerErr, rivalErr); err != nil {
		return err
	}
	if *games < 2 {
		return errors.New("a match takes at least 2 games")
	}
	m := match{start: start, sides: [2]*side{{name: *playerName, play: player}, {name: *rivalName, play: rival}}}
	if err := m.play(*games, *seed); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "%s against %s at %s, %d games\n%s", *playerName, *rivalName, kind, *games, &m)
	return err
}
