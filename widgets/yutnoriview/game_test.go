package yutnoriview_test

import (
	"testing"
	"time"

	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

func TestAWholeGameByTapsAndTheRematch(t *testing.T) {
	g := yuttest.Start(t)
	g.Clock.Frame = 100 * time.Millisecond
	g.Press("Yutnori", "Start")
	g.Expect("Your turn · throw the sticks", "Chick")
	for steps := 0; !g.Shown().State.Over(); steps++ {
		if g.Step(); steps > 1000 {
			t.Fatalf("stuck at %v", g.Shown().State)
		}
	}
	g.Expect("Winner: Chick")
	g.Press("Review")
	g.Settle()
	g.Press("Show the numbers")
	g.Expect("Luck", "Skill", "Best move in")
	g.Press("Step through the game", "Back", "Play again")
	g.ExpectPosition("w,w,w,w/w,w,w,w 2 - throw")
}
