// Solver solves yutnori for two sides of one or two pieces under the Standard
// rules, by value iteration, and writes the tablebase that the opponent embeds.
package main

import (
	"flag"
	"log"
	"os"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

const (
	// longestRun leaves out one turn in 450,000, which is nearly always won by then.
	longestRun = 6
	// tolerance is well under the 1/65536 to which the tablebase is rounded.
	tolerance = 1e-7
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "gamecore/internal/yutvalue/data/solved.bin", "the `file` to write")
	flag.Parse()
	s := newSolver(longestRun)
	s.converge(tolerance, log.Default())
	if err := os.WriteFile(*out, []byte(s.solution.Tablebase()), 0o644); err != nil {
		log.Fatal(err)
	}
}

// converge sweeps until no chance changes by more than tolerance.
func (s *solver) converge(tolerance float64, progress *log.Logger) {
	for sweep, change := 1, 1.0; change > tolerance; sweep++ {
		change = s.sweep()
		progress.Printf("sweep %d: largest change %.1e; the first side wins %.4f%% with one piece, %.4f%% with two",
			sweep, change, 100*s.opening(1), 100*s.opening(2))
	}
}

// opening returns the first side's chance at the start of a game.
func (s *solver) opening(pieces int) float64 {
	start := yutvalue.PairOf(make([]yutnori.Piece, pieces))
	return s.solution[start][start]
}
