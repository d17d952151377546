package snake

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/internal/gametest"
)

var sizes = []Size{Small, Medium, Large}

func TestOneStep(t *testing.T) {
	for _, c := range []struct {
		name          string
		mode          Mode
		before, after string
		turn          grid.Direction
		outcome       Outcome
	}{
		{"straight on", Classic, "cba.*", ".cba*", grid.None, Running},
		{"a turn", Classic, "cba *..", ".cb *.a", grid.Down, Running},
		{"the way back is ignored", Classic, "cba.*", ".cba*", grid.Left, Running},
		{"also at length 2", Classic, "ba.*", ".ba*", grid.Left, Running},
		{"the head follows the tail", Classic, "ab* dc.", "bc* ad.", grid.Down, Running},
		{"the head meets the cell before the tail", Classic, "ab* dc. e..", "ab* dc. e..", grid.Down, HitSelf},
		{"the border kills", Classic, "*cba", "*cba", grid.None, HitBorder},
		{"a wall kills", Maze, "cba#*", "cba#*", grid.None, HitWall},
		{"a maze has a border", Maze, "cba#*", "cba#*", grid.Up, HitBorder},
		{"wrapping sideways", Wrap, ".*cba", "a*.cb", grid.None, Running},
		{"wrapping upwards", Wrap, "cba .*. ...", ".cb .*. ..a", grid.Up, Running},
		{"wrapping into the body", Wrap, "cba d*.", "cba d*.", grid.None, HitSelf},
		{"the tail stays while the snake grows", Classic, "cba*.", "dcba*", grid.None, Running},
		{"the last free cell wins", Classic, "ab *c", "bc ad", grid.Down, Filled},
		{"also in a maze", Maze, "cba*#", "dcba#", grid.None, Filled},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := parseBoard(c.mode, c.before)
			apply(t, s, Move{c.turn})
			checkBoard(t, s, c.after)
			if s.Outcome() != c.outcome {
				t.Errorf("outcome %d, want %d", s.Outcome(), c.outcome)
			}
		})
	}
}

func TestWhatAStepMoved(t *testing.T) {
	s := parseBoard(Classic, "cba.*#. #######")
	for _, want := range []string{
		"head 2 to 3, tail 0 to 1, length 3, score 0, grew false",
		"head 3 to 4, tail 1 to 1, length 4, score 1, grew true",
		"head 4 to 4, tail 1 to 1, length 4, score 1, grew false",
	} {
		apply(t, s, Move{})
		got := fmt.Sprintf("head %d to %d, tail %d to %d, length %d, score %d, grew %v",
			s.PreviousHead().X, s.Head().X, s.PreviousTail().X, s.last().X, s.Len(), s.Score(), s.Grew())
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// A stored game depends on where its seed puts the food, on every platform.
func TestFoodFollowsTheSeed(t *testing.T) {
	s := start(t, Options{Mode: Classic, Size: Small, Pace: Normal, Watch: true}, 7)
	var foods []grid.Point
	for len(foods) < 4 {
		if apply(t, s, s.autopilot()); s.Grew() {
			foods = append(foods, s.Head())
		}
	}
	if got, want := fmt.Sprint(foods), "[{4 9} {4 4} {0 9} {5 11}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMazesAreConnectedAndHaveNoDeadEnd(t *testing.T) {
	for _, size := range sizes {
		s := start(t, Options{Mode: Maze, Size: size, Pace: Normal}, 0)
		distances := s.field.DistancesTo(s.Head())
		for _, p := range openCells(s.field).members {
			exits := 0
			for _, d := range grid.Directions() {
				if s.field.Open(p.Step(d)) {
					exits++
				}
			}
			if exits < 2 || distances.From(p) == grid.Unreachable {
				t.Errorf("%v is a trap or out of reach in\n%s", p, draw(s))
			}
		}
		for range 5 {
			apply(t, s, Move{})
		}
		if s.Over() || !strings.Contains(draw(s), "#") {
			t.Errorf("no walls, or no room to start, in\n%s", draw(s))
		}
	}
}

func TestPaces(t *testing.T) {
	for pace, want := range map[Pace][3]time.Duration{
		Slow: {300, 300, 300}, Normal: {200, 200, 200}, Fast: {120, 120, 120}, Rising: {240, 200, 80},
	} {
		s := start(t, Options{Mode: Classic, Size: Small, Pace: pace}, 0)
		for i, score := range []int{0, 10, 100} {
			if s.score = score; s.StepDuration() != want[i]*time.Millisecond {
				t.Errorf("%s at %d points: %v", pace, score, s.StepDuration())
			}
		}
	}
}

func TestScoreKeys(t *testing.T) {
	options := DefaultOptions()
	if key, competes := options.ScoreKey(); key != "classic/medium/normal" || !competes {
		t.Errorf("got %q, %v", key, competes)
	}
	options.Watch = true
	if key, competes := options.ScoreKey(); competes {
		t.Errorf("a watched game competes for %q", key)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for cause, options := range map[string]Options{
		"mode":      {Mode: "spiral", Size: Small, Pace: Slow},
		"size":      {Mode: Classic, Size: "", Pace: Slow},
		"pace":      {Mode: Classic, Size: Small, Pace: "warp"},
		"autopilot": {Mode: Maze, Size: Small, Pace: Slow, Watch: true},
	} {
		if _, err := options.Start(0); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: got %v, want %q", options, err, cause)
		}
	}
}

func TestSuite(t *testing.T) {
	legal := []Move{{}, {grid.Up}, {grid.Right}, {grid.Down}, {grid.Left}}
	options := []Options{{Mode: Wrap, Size: Small, Pace: Rising}}
	for _, size := range sizes {
		options = append(options, Options{Mode: Classic, Size: size, Pace: Normal}, Options{Mode: Maze, Size: size, Pace: Fast})
	}
	gametest.Suite[Options, *State, Move]{
		Options: options, Games: 8, MaxMoves: 50_000,
		Legal:      func(*State) []Move { return legal },
		Candidates: append(slices.Clone(legal), Move{grid.Left + 1}),
		Describe:   func(s *State) string { return fmt.Sprint(draw(s), s.Heading(), s.Score(), s.Outcome()) },
	}.Run(t)
}

func TestStepAndBodyAllocateNothing(t *testing.T) {
	s := start(t, Options{Mode: Classic, Size: Large, Pace: Normal, Watch: true}, 0)
	cells := 0
	allocations := testing.AllocsPerRun(2000, func() {
		apply(t, s, s.autopilot())
		for range s.Body() {
			cells++
		}
	})
	if allocations != 0 || cells < 3*2000 {
		t.Errorf("%v allocations a step, over %d cells", allocations, cells)
	}
}

// benchmarkLengths runs work on snakes from the shortest to nearly the longest.
func benchmarkLengths(b *testing.B, work func(*State)) {
	for _, length := range []int{3, 30, 300, 570} {
		b.Run(fmt.Sprint("length=", length), func(b *testing.B) {
			s := start(b, Options{Mode: Classic, Size: Large, Pace: Normal, Watch: true}, 0)
			for s.Len() < length {
				apply(b, s, s.autopilot())
			}
			b.ReportAllocs()
			for b.Loop() {
				work(s)
			}
		})
	}
}

func BenchmarkStep(b *testing.B) {
	benchmarkLengths(b, func(s *State) {
		s.food = s.Head() // out of reach, so that the length stays
		apply(b, s, s.autopilot())
	})
}

func BenchmarkPlaceFood(b *testing.B) { benchmarkLengths(b, (*State).placeFood) }
