package yutnori

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheRefereesHand(t *testing.T) {
	for _, c := range []struct{ name, rules, position, move, want string }{
		{"one piece of a stack", "standard", "3,3/w,w 2 do move", "put1:3-23", "3,23:22/w,w 2 do move"},
		{"back from the finish", "standard", "w,f/w,w 1 - throw", "put1:f-w", "w,w/w,w 1 - throw"},
		{"a catch earns no throw", "standard", "3/8 1 do move", "put1:3-8", "8/w 1 do move"},
		{"a pit acts", "pit=9", "3/w 1 - throw", "put1:3-9", "w/w 1 - throw"},
		{"a jump acts", "jump=9-15", "3/15:25 1 - throw", "put1:3-9", "15:14/w 1 - throw"},
		{"a twin does not", "twin=9", "w,3/w,w 1 - throw", "put1:3-9", "w,9/w,w 1 - throw"},
		{"home may finish", "home-finishes", "w,3/w,w 1 - throw", "put1:3-20", "w,f/w,w 1 - throw"},
		{"a back-do with nothing to move passes", "standard", "3/w 1 backdo move", "put1:3-w", "w/w 2 - throw"},
		{"a win out of turn", "standard", "3/w 1 do move", "put2:w-f", "3/f 2 - won"},
		{"a place out of turn", "places", "3/w/w 1 do move", "put2:w-f", "3/f/w 1 do move"},
		{"a pass drops the bank", "places", "3/f/w 1 mo throw", "pass", "3/f/w 3 - throw"},
		{"no such piece", "standard", "3/w 1 - throw", "put2:3-4", "side 2 has no piece at 3"},
		{"no such side", "standard", "3/w 1 - throw", "put3:w-4", "the game has only 2 sides"},
		{"no move at all", "standard", "3/w 1 - throw", "put1:3-3", "a piece must be put in another place"},
		{"too late", "standard", "f/w 1 - won", "put1:f-3", "the game is over"},
	} {
		next, err := mustParse(t, mustRules(t, c.rules), c.position).Apply(mustMove(t, c.move))
		got := next.String()
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestPlacesFollowTheOrderOfFinishing(t *testing.T) {
	s, err := Options{Rules: Rules{Pieces: 1}, Sides: make([]Side, 4), RealSticks: true}.Start(0)
	var seen []string
	for _, move := range []Move{
		Put(2, Waiting, Finished), PlayOn, Put(1, Waiting, Finished), Put(2, Finished, 3), Put(0, Waiting, Finished),
		Put(3, Waiting, Finished),
	} {
		if err == nil {
			s, err = s.Apply(move)
		}
		seen = append(seen, fmt.Sprintf("%d %v %v %v", s.Places(), s.Winner(), s.Over(), s.CanPlayOn()))
	}
	want := "[2] 2 true true; [2] 2 false false; [2 1] 2 false false; " +
		"[1] 1 false false; [1 0] 1 false false; [1 0 3 2] 1 true false"
	if got := strings.Join(seen, "; "); err != nil || got != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func FuzzMove(f *testing.F) {
	for _, text := range []string{"gae", "gae:w-2", "put4:f-w", "put1:w-w", "put5:1-2", "pass", "play-on", "pass:1-2"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var move Move
		if err := move.UnmarshalText([]byte(text)); err != nil {
			return
		}
		if mustMove(t, move.String()) != move || move.IsThrow() && (move.IsReferee() || move == PlayOn) {
			t.Errorf("%q reads as %#v", text, move)
		}
	})
}
