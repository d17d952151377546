package match_test

import (
	"fmt"
	"math/rand/v2"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/schedule"
	"madang/gamecore/tictactoe"
)

// A person takes a corner, and the computer answers in the centre.
func Example() {
	clock := schedule.NewManual()
	m := match.New(tictactoe.Definition, match.Config{Clock: clock, NewSeed: rand.Uint64, Rand: rand.New(rand.NewPCG(1, 2))})
	m.Watch(func(e match.Event[tictactoe.Options, tictactoe.Board, tictactoe.Cell]) {
		if e.Change == match.Moved {
			fmt.Println("seat", e.Seat, "took cell", e.Move)
		}
	})
	options := tictactoe.DefaultOptions()
	options.Computer = tictactoe.Medium
	if err := m.Start(options); err != nil {
		fmt.Println(err)
	}
	m.Resume(0)

	corner := match.Action[tictactoe.Cell]{Seat: 0, Revision: m.Revision(), Move: 0}
	for range 2 {
		if err := m.Act(corner); err != nil {
			fmt.Println("refused:", err)
		}
	}
	clock.Advance(time.Second)
	// Output:
	// seat 0 took cell 0
	// refused: the game has changed since
	// seat 1 took cell 4
}
