package guide

import (
	"slices"
	"testing"
	"time"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
)

func stateOf(position string) yutnori.State {
	return yutnori.State{Position: gametest.Must(yutnori.ParsePosition(yutnori.Standard(), position))}
}

func TestATapMovesOnlyWhereItCanMeanOneMove(t *testing.T) {
	state, c := stateOf("w,2/w,9 1 gae move"), NoChoice()
	c.Offer(state, nil)
	if move, found := c.MoveAt(state, 4); found {
		t.Errorf("with no piece chosen, a tap made %v", move)
	}
	if move, _ := c.MoveAt(state, yutnori.Waiting); move.String() != "gae:w-2" {
		t.Errorf("a tap on the start made %v", move)
	}
	c.Pick(2)
	c.Offer(state, nil)
	if move, _ := c.MoveAt(state, 4); move.String() != "gae:2-4" {
		t.Errorf("a tap on the destination made %v", move)
	}
	c.Pick(2)
	if c.Chosen != NoStation {
		t.Error("a second tap does not let go")
	}
}

func TestTheSmallestThrowFinishesAPiece(t *testing.T) {
	c := NoChoice()
	c.Offer(stateOf("19,f/w,9 1 geol,yut move"), nil)
	if len(c.Routes) != 1 || c.Routes[0].Throw != yutnori.Geol {
		t.Errorf("the routes are %+v", c.Routes)
	}
}

func TestEachTipIsDueUntilItIsTaught(t *testing.T) {
	state := stateOf("2,5/w,4 1 backdo,gae,geol move")
	var taught []Tip
	for _, want := range []Tip{BackDoTip, CatchTip, StackTip, ForkTip, NoTip} {
		if due := DueTip(yutnori.Outcome{}, state, true, taught); due != want {
			t.Errorf("after %v, %q is due, want %q", taught, due, want)
		}
		taught = append(taught, want)
	}
	if due := DueTip(yutnori.Outcome{}, state, false, taught[:1]); due != NoTip {
		t.Errorf("a computer's choice brings up %q", due)
	}
}

func TestARankingComesFirstAndThenEachOutlook(t *testing.T) {
	clock, p := schedule.NewManual(), stateOf("w,2/w,4 1 gae move").Position
	var outlooks []int
	var last *Ranking
	WorkOutRanking(clock, p, func(known *Ranking) {
		outlooks = append(outlooks, len(known.Outlooks))
		last = known
	})
	clock.Advance(time.Second)
	catch := yutnori.Move{Throw: yutnori.Gae, From: 2, To: 4}
	if !slices.Equal(outlooks, []int{0, 1, 2}) || last.Place(catch) != 0 || !last.IsBest(catch) {
		t.Errorf("outlooks came as %v, and the catch is in place %d", outlooks, last.Place(catch))
	}
}
