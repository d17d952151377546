package yutnori

import (
	"errors"
	"fmt"
	"testing"
)

func TestAnOutcomeSaysAllThatAMoveDid(t *testing.T) {
	missions := []Mission{{At: 3, Ready: "song"}}
	for _, c := range []struct{ rules, position, move, want string }{
		{"standard", "w,2/w,9 1 gae move", "gae:2-4", "[3 4] 4 effect= mark= 1-0"},
		{"standard", "w,2/w,9 1 do move", "do:2-3", "[3] 3 effect= mark=mission 1-0"},
		{"standard", "2,2/4,4 1 gae move", "gae:2-4", "[3 4] 4 effect=catch mark= 2-2 again"},
		{"pit=4", "w,2/w,9 1 gae move", "gae:2-4", "[3 4] w effect= mark=pit 1-0"},
		{"twin=4", "w,2/w,9 1 gae move", "gae:2-4", "[3 4] 4 effect= mark=twin 1-0"},
		{"twin=4", "2,7/w,9 1 gae move", "gae:2-4", "[3 4] 4 effect= mark= 1-0"},
		{"jump=4-9", "w,2/w,9 1 gae move", "gae:2-4", "[3 4 9] 9 effect=catch mark=jump 1-1 again"},
		{"jump=4-9", "2,9/w,w 1 gae move", "gae:2-4", "[3 4 9] 9 effect=stack mark=jump 1-0"},
		{"home-finishes,jump=4-20", "w,2/w,9 1 gae move", "gae:2-4", "[3 4 f] f effect=finish mark=jump 1-0"},
		{"standard", "w,w/w,9 1 - throw", "yut", "[] w effect= mark= 0-0 again"},
		{"standard", "w,w/w,9 1 - throw", "backdo", "[] w effect= mark= 0-0 wasted"},
		{"nak", "w,w/w,9 1 yut throw", "nak", "[] w effect= mark= 0-0 wasted"},
		{"standard", "w,19/w,9 1 backdo,yut move", "yut:19-f", "[20 f] f effect=finish mark= 1-0 wasted"},
	} {
		var move Move
		rules, rulesErr := ParseRules(c.rules)
		p, positionErr := ParsePosition(rules, c.position)
		if err := errors.Join(rulesErr, positionErr, move.UnmarshalText([]byte(c.move))); err != nil {
			t.Fatal(err)
		}
		o := p.Outcome(move, missions)
		got := fmt.Sprintf("%v %v effect=%s mark=%s %d-%d", o.Path, o.End, o.Effect, o.Mark, o.Moved, o.Caught)
		if o.Again {
			got += " again"
		}
		if o.Wasted {
			got += " wasted"
		}
		if got != c.want {
			t.Errorf("%s, %s, %s: %s, want %s", c.rules, c.position, c.move, got, c.want)
		}
	}
}

func TestTheNextSeatIsOneThatStillPlays(t *testing.T) {
	p := Position{Rules: Rules{Pieces: 1, Places: true}, Sides: 3, Seat: 2}
	p.Pieces[0][0].At = Finished
	if next := p.NextSeat(); next != 1 {
		t.Errorf("seat %d is next, want 1", next)
	}
}
