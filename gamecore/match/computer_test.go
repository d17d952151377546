package match_test

import (
	"testing"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
)

// easyFirst has the computer choose any of 25 cells.
var easyFirst = tictactoe.Options{Size: 5, Line: 4, Computer: tictactoe.Easy, ComputerMark: tictactoe.X}

func checkMoves(tb *gridTable, after time.Duration, want int) {
	tb.t.Helper()
	tb.clock.Advance(after)
	if moves := tb.Game().Moves(); len(moves) != want {
		tb.t.Errorf("the moves are %v, want %d", moves, want)
	}
}

func TestAComputerWaitsUntilItIsLet(t *testing.T) {
	tb := openGrid(t, store.Memory())
	tb.must(tb.Start(easyFirst))
	checkMoves(tb, time.Minute, 0)
	tb.Resume(time.Second)
	checkMoves(tb, 900*time.Millisecond, 0)
	checkMoves(tb, 200*time.Millisecond, 1)

	tb.Watch(func(gridEvent) { tb.Postpone(3 * time.Second) })
	tb.must(tb.Act(tb.action(0)))
	checkMoves(tb, 2900*time.Millisecond, 2)
	checkMoves(tb, 200*time.Millisecond, 3)
	checkMoves(tb, time.Minute, 3)
}

func TestAComputerChoosesTheSameMoveAfterAPause(t *testing.T) {
	calm, interrupted, cells := openGrid(t, store.Memory()), openGrid(t, store.Memory()), map[tictactoe.Cell]bool{}
	for range 10 {
		for tb, pauses := range map[*gridTable]int{calm: 0, interrupted: 3} {
			tb.must(tb.Start(easyFirst))
			for range pauses {
				tb.Resume(0)
				tb.clock.Advance(tb.clock.Frame) // the search begins
				tb.Pause()
				checkMoves(tb, time.Second, 0)
			}
			tb.Resume(0)
			checkMoves(tb, time.Second, 1)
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
	for name, change := range map[string]func(*gridTable) error{
		"Undo":  (*gridTable).Undo,
		"Start": func(tb *gridTable) error { return tb.Start(twoPeople) },
	} {
		tb := openGrid(t, store.Memory())
		tb.must(tb.Start(tictactoe.Options{Size: 5, Line: 4, Computer: tictactoe.Perfect, ComputerMark: tictactoe.O}))
		tb.Resume(0)
		tb.play(12)
		tb.clock.Advance(tb.clock.Frame)
		tb.must(change(tb))
		if !tb.clock.Idle() || tb.events[len(tb.events)-1].Change == match.Moved {
			t.Errorf("the search outlived %s", name)
		}
		checkMoves(tb, time.Second, 0)
	}
}
