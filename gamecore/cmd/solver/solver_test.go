package main

import (
	"log"
	"math"
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// Solving afresh takes a minute. Value iteration has one fixed point, so it is
// enough that a sweep leaves the shipped tablebase where it is.
func TestShippedTablebaseIsTheSolution(t *testing.T) {
	gametest.OnlyArithmetic(t)
	s := newSolver(longestRun)
	p := yutnori.Position{Rules: yutnori.Rules{Pieces: 2}, Sides: 2}
	for theirs := range s.solution {
		for mine := range s.solution[theirs] {
			for seat, pair := range []int{mine, theirs} {
				pieces := yutvalue.Pair(pair).Pieces()
				copy(p.Side(uint8(seat)), pieces[:])
			}
			chances, _ := yutvalue.ShippedTablebase().Lookup(&p)
			s.solution[theirs][mine] = float64(chances[0])
		}
	}
	if s.solution.Tablebase() != yutvalue.ShippedTablebase() {
		t.Error("reading and writing the tablebase changes it")
	}
	const rounding = 2e-5
	if change := s.sweep(); change > rounding {
		t.Errorf("a sweep changes the tablebase by %g", change)
	}
	for pieces, want := range map[int]float64{1: 0.49187, 2: 0.50426} {
		if got := s.opening(pieces); math.Abs(got-want) > rounding {
			t.Errorf("with %d pieces the first side wins %.6f, want %v", pieces, got, want)
		}
	}
}

func TestConvergeStopsWithinTolerance(t *testing.T) {
	gametest.OnlyArithmetic(t)
	s := newSolver(0)
	var progress strings.Builder
	s.converge(0.45, log.New(&progress, "", 0))
	if sweeps := strings.Count(progress.String(), "\n"); sweeps < 2 || s.sweep() > 0.45 {
		t.Errorf("it stopped after\n%s", &progress)
	}
}
