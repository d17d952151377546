package yutgame

import (
	"fmt"
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/record"
	"madang/gamecore/yutnori"
)

func TestPracticeStartsFromAPositionAndLeavesItBehind(t *testing.T) {
	p := yuttest.Parse(t, yutnori.Festival(), "w,5/8,f/w,23:27 2 do,yut move")
	game, err := Practice(p, yutnori.DefaultOptions(), 1)
	if err != nil {
		t.Fatal(err)
	}
	encoded, _ := game.Encode()
	read, err := record.Decode[yutnori.Options, yutnori.State, yutnori.Move](encoded)
	if err != nil || read.State().Position != p || !read.Practice || read.Options().Version(read.State()) != record.Extended {
		t.Fatalf("%s reads as %v, %v", encoded, read, err)
	}
	if options := read.Options(); Definition.IsComputer(options, 1) || options.Sides[2].Computer != yutnori.Master {
		t.Errorf("the sides are %+v", options.Sides)
	}
	if from := Definition.Rematch(read).From + Definition.Follow(nil, read.Options(), false).From; from != "" {
		t.Errorf("the next game starts from %q", from)
	}
}

func TestAnImpossibleStartIsRefusedWithItsCause(t *testing.T) {
	for from, cause := range map[string]string{
		"w/w 1 - throw":                 "other sides or pieces",
		"f,f,f,f/w,w,w,w 1 - won":       "has finished",
		"w,w,w,3/w,w,w,3 1 - throw":     "two sides stand",
		"w,w,w,w/w,w,w,w 1 backdo move": "nothing in the bank",
	} {
		options := yutnori.DefaultOptions()
		options.From = from
		if _, err := options.Start(0); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v, want %q", from, err, cause)
		}
	}
}

func TestPracticeIsBetweenTheSidesThatAreLeft(t *testing.T) {
	p := yuttest.Parse(t, yutnori.Rules{Places: true}, "f/17/19 2 gae move")
	game := gametest.Must(Practice(p, yutnori.Options{Sides: []yutnori.Side{{Name: "a"}, {Name: "b"}, {Name: "c"}}}, 1))
	got := fmt.Sprint(game.State(), game.State().Decided(), game.Options().Sides[0].Name)
	if got != "17/19 1 gae move falseb" {
		t.Errorf("the game starts as %s", got)
	}
	if !game.Options().LeadsOn(game.State()) {
		t.Error("the game cannot be resumed before its first move")
	}
}
