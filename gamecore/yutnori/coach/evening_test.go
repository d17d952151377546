package coach

import (
	"math"
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/record"
	"madang/gamecore/yutnori"
)

func moveOf(t *testing.T, text string) (move yutnori.Move) {
	t.Helper()
	if err := move.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return move
}

func TestReasonsKnowMarks(t *testing.T) {
	for _, c := range []struct {
		rules, position, move string
		want                  Reason
	}{
		{"twin=12", "w,11/w,w 1 do move", "do:11-12", Twin},
		{"twin=12", "11,16/w,w 1 do move", "do:11-12", NoReason},
		{"jump=7-23", "w,6/w,w 1 do move", "do:6-7", Jump},
		{"jump=7-23", "w,6/w,23:27 1 do move", "do:6-7", Catch},
		{"jump=17-11", "w,16/w,w 1 do move", "do:16-17", NoReason},
		{"pit=29", "w,28/w,w 1 do move", "do:w-1", AvoidPit},
		{"pit=1,pit=29", "w,28/w,w 1 do move", "do:w-1", Pit},
		{"pit=5", "w,4/w,w 1 do move", "do:4-5", NoReason},
		{"jump=2-13", "w,13/w,w 1 do move", "do:13-14", Safer},
	} {
		p := yuttest.Parse(t, gametest.Must(yutnori.ParseRules(c.rules)), c.position)
		if got := foresee(t, p, c.move).Reason; got != c.want {
			t.Errorf("%s in %s under %s: %s, want %s", c.move, c.position, c.rules, got, c.want)
		}
	}
}

func TestAHintOnAMarkedBoardIsAnEstimate(t *testing.T) {
	p := yuttest.Parse(t, gametest.Must(yutnori.ParseRules("pit=29")), "w,28/w,w 1 do move")
	if advice := hint(t, p); advice.Exact || foresee(t, p, advice.Move.String()).Reason != AvoidPit {
		t.Errorf("%+v", advice)
	}
}

func TestAHintAfterFirstPlaceIsForTheNext(t *testing.T) {
	want := hint(t, yuttest.Parse(t, yutnori.Standard(), "8,8/w,5 2 geol move"))
	want.Placed = 1
	if got := hint(t, yuttest.Parse(t, yutnori.Rules{Places: true}, "8,8/f,f/w,5 3 geol move")); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAReviewKeepsTheRefereeAndLaterPlacesApart(t *testing.T) {
	options := yutnori.Options{Rules: yutnori.Rules{Pieces: 1}, Sides: make([]yutnori.Side, 4), RealSticks: true}
	game := gametest.Must(record.New[yutnori.Options, yutnori.State, yutnori.Move](options, 1))
	const moves = "do pass put1:w-f play-on put2:w-23 put3:w-19 yut do yut:23-16 do:16-17 gae gae:19-f put4:w-f"
	for text := range strings.FieldsSeq(moves) {
		if err := game.Play(moveOf(t, text)); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	review := analyse(t, game)
	for i, step := range review.Steps[2:] {
		if step.After.Side != [yutnori.MaxSides]float64{1} || step.Luck != 0 {
			t.Errorf("step %d, after first place: %+v", i+2, step)
		}
	}
	if step := review.Steps[8]; step.Grade != Blunder || step.Better.Placed != 1 || step.Better.Chance != 1 {
		t.Errorf("missing second place: %+v", step)
	}
	sum := review.Start.Side[0] + review.Luck[0] + review.Referee[0]
	if review.Skill != [yutnori.MaxSides]float64{} || review.Referee[0] < 0.5 || math.Abs(sum-1) > 1e-9 {
		t.Errorf("luck %v, skill %v, referee %v", review.Luck, review.Skill, review.Referee)
	}
}
