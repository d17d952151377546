package snakeview

import (
	"math"
	"testing"

	"madang/gamecore/grid"
	"madang/gamecore/snake"
)

// The snake crosses all four edges, some of them while turning.
func TestTheOutlineKeepsItsLengthAndStaysOnAWrappedField(t *testing.T) {
	s, err := snake.Options{Mode: snake.Wrap, Size: snake.Small, Pace: snake.Normal}.Start(1)
	if err != nil {
		t.Fatal(err)
	}
	columns, rows := s.Size()
	for _, d := range []grid.Direction{grid.Right, grid.Up, grid.Left, grid.Down} {
		for range 20 {
			if s, err = s.Apply(snake.Move{Turn: d}); err != nil {
				t.Fatal(err)
			}
			for _, glided := range []float32{0, .25, .5, .75, 1} {
				var length float32
				for _, stroke := range outline(nil, s, glided) {
					length += stroke.From.Distance(stroke.To)
					if end := stroke.To; end.X < 0 || end.Y < 0 || end.X > float32(columns) || end.Y > float32(rows) {
						t.Fatalf("%v leaves the field", stroke)
					}
				}
				want := float32(s.Len() - 1)
				if s.Grew() {
					want += glided - 1
				}
				if math.Abs(float64(length-want)) > 1e-3 {
					t.Fatalf("head on %v, glided %v: %v cells long, want %v", s.Head(), glided, length, want)
				}
			}
		}
	}
}
