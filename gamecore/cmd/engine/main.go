// Command engine answers questions about tic-tac-toe and yutnori, one a line,
// with the rules and opponents that the app uses. See docs/engine.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"madang/gamecore/yutnori"
)

const usage = `Usage: engine [--rules LIST] [--seed N]

Reads one question a line from standard input, and answers each in one line.

  yut throw THROW POSITION   the position after that throw
  yut moves POSITION         every position one move away
  yut rank POSITION          the same, best first, each after the mover's chance
  yut best LEVEL POSITION    the position after the move of random, greedy,
                             beginner, skilled or master
  yut value POSITION         each side's chance of winning
  ttt best LEVEL K BOARD     the cell that easy, medium or perfect plays
  ttt value K BOARD          w, d or l for each free cell
  vanish best LEVEL X O TURN the cell that easy, medium or perfect plays
  vanish value X O TURN      w, d or l for each free cell
  ultimate moves MOVES       the legal moves, or x, o or draw
  ultimate best LEVEL MOVES  the move of easy, medium or hard

For example:
  yut moves w,5/w,8 1 geol move
  ttt value 3 xo./.x./..o
  vanish value 1,2,6 4,5,9 x
  ultimate moves 55,51

Flags:
  --rules LIST   yutnori's rules, joined by commas: standard (the default), family,
                 festival, forced-shortcuts, no-double-bonus, no-backdo,
                 backdo-enters, home-finishes, nak, even-sticks, places, and
                 marks such as pit=29, twin=12 and jump=7-23
  --seed N       fixes the choices made at random
  --help         prints this text
`

const (
	exitFailure = 1
	exitUsage   = 2
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	e, err := configure(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		_, err = io.WriteString(stdout, usage)
	case err != nil:
		status = exitUsage
	default:
		err = e.serve(stdin, stdout)
	}
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "engine:", err) // there is nowhere left to report a failure
	return max(status, exitFailure)
}

func configure(args []string) (engine, error) {
	flags := flag.NewFlagSet("engine", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	ruleNames := flags.String("rules", "standard", "")
	seed := flags.Uint64("seed", rand.Uint64(), "")
	if err := flags.Parse(args); err != nil {
		return engine{}, err
	}
	if flags.NArg() > 0 {
		return engine{}, fmt.Errorf("unexpected argument %q: questions go on standard input", flags.Arg(0))
	}
	rules, err := yutnori.ParseRules(*ruleNames)
	return engine{rules: rules, random: rand.New(rand.NewPCG(*seed, 0))}, err
}
