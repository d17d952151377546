package journey

import (
	"fmt"
	"strings"
	"testing"

	"madang/gamecore/grid"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/record"
)

func TestRules(t *testing.T) {
	for _, c := range []struct {
		name, before, moves, after string
		outcome                    Outcome
	}{
		{"the guard rests on the fourth step", "@......*", "- - - -", "@...G..*", Running},
		{"meeting on a cell", "@.G*", "right", ".X.*", Caught},
		{"swapping cells", "@G.*", "right", ".X.*", Caught},
		{"walking into a resting guard", "@...G*", "- - - right", ".X...*", Caught},
		{"the guard one cell behind", "G@..*", "right", ".G@.*", Running},
		{"reaching the star", "G.@*", "right", ".G.@", Cleared},
		{"meeting on the star", "@*G", "right", ".X.", Caught},
		{"a wall rises on the cell left", "G.@..* ......", "right+wall", ".Go@.* ......", Running},
		{"a wall stops the guard at the heels", "G@...* ......", "right+wall", "Go@..* ......", Running},
		{"and sends it round", "G@...* ......", "right+wall - -", ".o@..* .G....", Running},
		{"a wall is no shield from the front", "@G.* ....", "right+wall", "oX.* ....", Caught},
		{"shutting out the guard", "G.@..*", "right+wall", ".Go@.*", NoPossibleWay},
		{"walling off the star", "G...@.*", "left+wall", ".G.@o.*", WalledOff},
		{"walling off both names the star", ".@...*", "left+wall", "@o..G*", WalledOff},
		{"a wall on the last step does no harm", "G.@*", "right+wall", ".Go@", Cleared},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := play(t, parseBoard(t, c.before), c.moves)
			checkBoard(t, s, c.after)
			if s.Outcome() != c.outcome {
				t.Errorf("outcome %d, want %d", s.Outcome(), c.outcome)
			}
		})
	}
}

func TestLosses(t *testing.T) {
	for want, c := range map[Loss]struct{ before, moves string }{
		RanIntoGuard: {"@.G*", "right"}, CaughtStill: {"@G*", "-"}, CaughtOnStar: {"@*G", "right"},
		ShutOutGuard: {"G.@..*", "right+wall"}, ShutOutSelf: {"G...@.*", "left+wall"}, "": {"G.@*", "right"},
	} {
		if got := play(t, parseBoard(t, c.before), c.moves).Loss(); got != want {
			t.Errorf("%s after %s: got %q, want %q", c.before, c.moves, got, want)
		}
	}
}

// Release 1.0.0 would skip these options, and so replay another game.
func TestNewOptionsRaiseARecordsVersion(t *testing.T) {
	for _, c := range []struct {
		options Options
		want    string
	}{
		{Options{Hardcore: true, Slow: true}, `"version":1`},
		{Options{Easy: true}, `"version":3`}, {Options{Wait: 1}, `"version":3`}, {Options{StepMillis: 200}, `"version":3`}, {Options{ID: 1}, `"version":3`},
	} {
		c.options.Par, c.options.Rows = 1, []string{"@*"}
		if encoded := gametest.Must(gametest.Must(record.New[Options, *State, Move](c.options, 0)).Encode()); !strings.Contains(string(encoded), c.want) {
			t.Errorf("%s lacks %s", encoded, c.want)
		}
	}
}

func TestPreviousCells(t *testing.T) {
	s := play(t, parseBoard(t, "@.......*"), "right")
	if got := [...]int{s.PreviousPlayer().X, s.Player().X, s.PreviousGuard().X, s.Guard().X}; got != [...]int{0, 1, 8, 7} {
		t.Errorf("columns %v", got)
	}
	if play(t, s, "- - -"); s.PreviousPlayer() != s.Player() || s.PreviousGuard() != s.Guard() {
		t.Error("a step of rest shows movement")
	}
}

func TestCloneIsSeparate(t *testing.T) {
	s := parseBoard(t, "@....* ......")
	path := fmt.Sprint(s.GuardPath())
	play(t, s.Clone(), "down+wall right")
	checkBoard(t, s, "@....G ......")
	if got := fmt.Sprint(s.GuardPath()); got != path {
		t.Errorf("the guard's path changed from %s to %s", path, got)
	}
}

func TestScoreAndGrade(t *testing.T) {
	for _, c := range []struct {
		steps    int
		hardcore bool
		outcome  Outcome
		want     string
	}{
		{138, false, Cleared, "S 9862"},
		{139, false, Cleared, "A 9861"},
		{179, false, Cleared, "B 9821"},
		{239, false, Cleared, "C 9761"},
		{329, false, Cleared, "D 9671"},
		{459, false, Cleared, "E 9541"},
		{163, true, Cleared, "S 19674"},
		{164, true, Cleared, "A 19672"},
		{10_001, true, Cleared, "E 0"},
		{139, false, Running, "A 0"},
		{10, false, Caught, "- 0"},
	} {
		s := State{par: 100, steps: c.steps, difficulty: Options{Hardcore: c.hardcore}.Difficulty(), outcome: c.outcome}
		if got := fmt.Sprintf("%v %d", s.Grade(), s.Score()); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for cause, options := range map[string]Options{
		"no level -1": {Level: -1, Par: 1, Rows: []string{"@*"}},
		"par 0":       {Rows: []string{"@*"}},
		"par 10001":   {Par: 10_001, Rows: []string{"@*"}},
		"not both":    {Par: 1, Easy: true, Hardcore: true, Rows: []string{"@*"}},
		"wait of -1":  {Par: 1, Wait: -1, Rows: []string{"@*"}},
		"1001 ms":     {Par: 1, StepMillis: 1001, Rows: []string{"@*"}},
		"1 to 64":     {Par: 1, Rows: []string{"@*" + strings.Repeat(".", 63)}},
		"rows":        {Par: 1},
		"row 2":       {Par: 1, Rows: []string{"@*", "."}},
		"'별'":         {Par: 1, Rows: []string{"@별"}},
		"one player":  {Par: 1, Rows: []string{"@@*"}},
		"one star":    {Par: 1, Rows: []string{"@."}},
		"no way":      {Par: 1, Rows: []string{"@#*"}},
	} {
		if _, err := options.Start(0); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v: got %v, want %q", options, err, cause)
		}
	}
}

func TestSuite(t *testing.T) {
	var candidates []Move
	for d := range grid.Left + 2 {
		candidates = append(candidates, Move{Direction: d}, Move{d, true})
	}
	gametest.Suite[Options, *State, Move]{
		Options: everyLevel(t), Games: 2, MaxMoves: 1000,
		Legal: legalMoves, Candidates: candidates,
		Describe: func(s *State) string { return fmt.Sprint(draw(s), s.Steps(), s.alarm, s.GuardPath(), s.Outcome()) },
	}.Run(t)
}
