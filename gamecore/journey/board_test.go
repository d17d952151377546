package journey

import (
	"slices"
	"strings"
	"testing"

	"madang/gamecore/grid"
)

// parseBoard reads a map whose rows are separated by white space. A 'G' takes
// the guard off the star.
func parseBoard(t testing.TB, picture string) *State {
	t.Helper()
	s := start(t, Options{Par: 100, Rows: strings.Fields(strings.Replace(picture, "G", ".", 1))})
	for y, row := range strings.Fields(picture) {
		if x := strings.IndexByte(row, 'G'); x >= 0 {
			s.guard = grid.Point{X: x, Y: y}
			s.previousGuard = s.guard
			s.planGuard()
		}
	}
	return s
}

// draw is the inverse of parseBoard. A placed wall is 'o', and a catch 'X'.
func draw(s *State) string {
	width, height := s.Size()
	var text strings.Builder
	for y := range height {
		for x := range width {
			text.WriteByte(signOf(s, grid.Point{X: x, Y: y}))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func signOf(s *State, p grid.Point) byte {
	switch {
	case p == s.Player() && p == s.Guard():
		return 'X'
	case p == s.Player():
		return '@'
	case p == s.Guard():
		return 'G'
	case slices.Contains(s.PlacedWalls(), p):
		return 'o'
	case p == s.Star():
		return '*'
	case s.Open(p):
		return '.'
	}
	return '#'
}

func checkBoard(t *testing.T, s *State, want string) {
	t.Helper()
	if got := draw(s); !slices.Equal(strings.Fields(got), strings.Fields(want)) {
		t.Errorf("got\n%swant\n%s", got, strings.Join(strings.Fields(want), "\n"))
	}
}

func start(t testing.TB, options Options) *State {
	t.Helper()
	s, err := options.Start(0)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func apply(t testing.TB, s *State, move Move) *State {
	if _, err := s.Apply(move); err != nil {
		t.Fatalf("%v in\n%s%v", move, draw(s), err)
	}
	return s
}

// play applies moves that are written as in a record, and separated by spaces.
func play(t *testing.T, s *State, moves string) *State {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		var move Move
		if err := move.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		apply(t, s, move)
	}
	return s
}

func legalMoves(s *State) []Move {
	moves := []Move{{}}
	for _, d := range grid.Directions() {
		if s.canGo(d) {
			moves = append(moves, Move{Direction: d}, Move{d, true})
		}
	}
	return moves
}
