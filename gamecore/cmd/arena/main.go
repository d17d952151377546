// Arena measures yutnori players. One player meets a rival in every other seat,
// with the seats rotated; it reports the player's score with a 95% interval,
// its time for a move and, on request, the coach's calibration or the chance
// that the player gives away.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"madang/gamecore/yutnori"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:], os.Stdout, log.Default()); err != nil && !errors.Is(err, flag.ErrHelp) {
		log.Fatal(err)
	}
}

func run(args []string, out io.Writer, progress *log.Logger) error {
	flags := flag.NewFlagSet("arena", flag.ContinueOnError)
	flags.SetOutput(progress.Writer())
	playerName := flags.String("player", "master", "the `level` to measure, or deeper: master with one throw more")
	rivalName := flags.String("rival", "greedy", "the `level` in every other seat")
	ruleNames := flags.String("rules", "standard", "presets, switches and marks, joined by commas")
	sides := flags.Int("sides", 2, "the number of sides")
	pieces := flags.Int("pieces", yutnori.MaxPieces, "the number of pieces a side")
	games := flags.Int("games", 1000, "the number of games")
	seed := flags.Uint64("seed", 1, "fixes every throw and choice")
	calibrate := flags.Bool("calibration", false, "compare the estimated winning chances with the results")
	audit := flags.Bool("audit", false, "sum the chance that the player gives away, judged by deeper")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *sides < 2 || *sides > yutnori.MaxSides || *pieces < 1 || *pieces > yutnori.MaxPieces || *games < 2 {
		return fmt.Errorf("a match takes 2 to %d sides, 1 to %d pieces and at least 2 games",
			yutnori.MaxSides, yutnori.MaxPieces)
	}
	rules, rulesErr := yutnori.ParseRules(*ruleNames)
	player, playerErr := playerNamed(*playerName)
	rival, rivalErr := playerNamed(*rivalName)
	if err := errors.Join(rulesErr, playerErr, rivalErr); err != nil {
		return err
	}
	rules.Pieces = uint8(*pieces)
	rules.Places = false // only first place is measured
	start := yutnori.Position{Rules: rules, Sides: uint8(*sides)}

	m := match{start: start, player: player, rival: rival, measures: []measure{&score{}, &pace{}}}
	if *calibrate {
		m.measures = append(m.measures, &calibration{})
	}
	if *audit {
		m.measures = append(m.measures, &loss{})
	}
	m.play(*games, *seed, progress)
	report := fmt.Sprintf("%s against %s: %s rules, %d sides, %d pieces, %d games\n",
		*playerName, *rivalName, *ruleNames, *sides, *pieces, *games)
	for _, measure := range m.measures {
		report += measure.String() + "\n"
	}
	_, err := io.WriteString(out, report)
	return err
}
