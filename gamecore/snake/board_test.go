package snake

import (
	"slices"
	"strings"
	"testing"

	"madang/gamecore/grid"
	"madang/gamecore/snake/garden"
)

// parseBoard reads rows separated by white space. The snake is the letters from
// its head, 'a', onwards; '*' is the food and '#' a wall.
func parseBoard(mode Mode, picture string) *State {
	rows := strings.Fields(picture)
	field := grid.NewMap(len(rows[0]), len(rows))
	signs := map[rune]grid.Point{}
	for y, row := range rows {
		for x, sign := range row {
			signs[sign] = grid.Point{X: x, Y: y}
			field.SetWall(signs[sign], sign == '#')
		}
	}
	var body []grid.Point
	for sign := 'a'; strings.ContainsRune(picture, sign); sign++ {
		body = append(body, signs[sign])
	}
	slices.Reverse(body)
	s := newState(Options{Mode: mode, Pace: Normal}, field, nil, body, 1)
	s.food = signs['*']
	return s
}

// draw is the inverse of parseBoard. Beyond 'z' the letters start again.
func draw(s *State) string {
	width, height := s.Size()
	text := []byte(strings.Repeat(strings.Repeat(".", width)+"\n", height))
	put := func(p grid.Point, sign byte) { text[p.Y*(width+1)+p.X] = sign }
	for i := range width * height {
		if p := (grid.Point{X: i % width, Y: i / width}); s.At(p) == garden.Wall {
			put(p, '#')
		}
	}
	if food, present := s.Food(); present {
		put(food, '*')
	}
	for i, p := range slices.Collect(s.Body()) {
		put(p, 'a'+byte(i%26))
	}
	return string(text)
}

func checkBoard(t *testing.T, s *State, want string) {
	t.Helper()
	if got := draw(s); !slices.Equal(strings.Fields(got), strings.Fields(want)) {
		t.Errorf("got\n%swant\n%s", got, strings.Join(strings.Fields(want), "\n"))
	}
}

func start(t testing.TB, options Options, seed uint64) *State {
	t.Helper()
	s, err := options.Start(seed)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func apply(t testing.TB, s *State, move Move) {
	if _, err := s.Apply(move); err != nil {
		t.Fatalf("%v in\n%s%v", move, draw(s), err)
	}
}
