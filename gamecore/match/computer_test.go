package match_test

import (
	"testing"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/tictactoe"
)

// easyFirst has the computer choose any of 25 cells.
var easyFirst = tictactoe.Options{Size: 5, Line: 4, Computer: tictactoe.Easy, ComputerMark: tictactoe.X}

func checkMoves(r *gridRig, after time.Duration, want int) {
	r.t.Helper()
	r.clock.Advance(after)
	if moves := r.Game().Moves(); len(moves) != want {
		r.t.Errorf("the moves are %v, want %d", moves, want)
	}
}

func TestAComputerWaitsUntilItIsLet(t *testing.T) {
	r := newRig(t, tictactoe.Definition)
	r.must(r.Start(easyFirst))
	checkMoves(r, time.Minute, 0)
	r.Resume(time.Second)
	checkMoves(r, 900*time.Millisecond, 0)
	checkMoves(r, 200*time.Millisecond, 1)

	r.Watch(func(gridEvent) { r.Postpone(3 * time.Second) })
	r.must(r.Act(r.action()))
	checkMoves(r, 2900*time.Millisecond, 2)
	checkMoves(r, 200*time.Millisecond, 3)
	checkMoves(r, time.Minute, 3)
}

func TestAComputerChoosesTheSameMoveAfterAPause(t *testing.T) {
	calm, interrupted, cells := newRig(t, tictactoe.Definition), newRig(t, tictactoe.Definition), map[tictactoe.Cell]bool{}
	for range 10 {
		for r, pauses := range map[*gridRig]int{calm: 0, interrupted: 3} {
			r.must(r.Start(easyFirst))
			for range pauses {
				r.Resume(0)
				r.clock.Advance(r.clock.Frame) // the search begins
				r.Pause()
				checkMoves(r, time.Second, 0)
			}
			r.Resume(0)
			checkMoves(r, time.Second, 1)
		}
		cell := calm.Game().Moves()[0]
		if other := interrupted.Game().Moves()[0]; other != cell {
			t.Errorf("pauses changed %d to %d", cell, other)
		}
		cells[cell] = true
	}
	if len(cells) < 5 {
		t.Errorf("ten games began with only %v", cells)
	}
}

func TestAChangeOfGameDropsTheSearch(t *testing.T) {
	for name, change := range map[string]func(*gridRig) error{
		"Undo":  (*gridRig).Undo,
		"Start": func(r *gridRig) error { return r.Start(twoPeople) },
	} {
		r := newRig(t, tictactoe.Definition)
		r.must(r.Start(tictactoe.Options{Size: 5, Line: 4, Computer: tictactoe.Perfect, ComputerMark: tictactoe.O}))
		r.Resume(0)
		r.play(12)
		r.clock.Advance(r.clock.Frame)
		r.must(change(r))
		if !r.clock.Idle() || r.events[len(r.events)-1].Change == match.Moved {
			t.Errorf("the search outlived %s", name)
		}
		checkMoves(r, time.Second, 0)
	}
}
