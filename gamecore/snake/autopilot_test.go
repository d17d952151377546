package snake

import (
	"slices"
	"testing"

	"madang/gamecore/grid"
)

func TestAutopilotFillsEveryField(t *testing.T) {
	for _, size := range sizes {
		for seed := range uint64(6) {
			s := start(t, Options{Mode: Classic, Size: size, Pace: Normal, Watch: true}, seed)
			var steering Steering
			steering.Turn(s, grid.Up) // has no say in a watched game
			width, height := s.Size()
			cells := width * height
			// Without shortcuts, the cycle takes about a quarter of cells² steps.
			for steps := 0; !s.Over() && steps < cells*cells/5; steps++ {
				apply(t, s, steering.Next(s))
				if food, present := s.Food(); s.Grew() && present && slices.Contains(slices.Collect(s.Body()), food) {
					t.Fatalf("food at %v lies under the snake in\n%s", food, draw(s))
				}
			}
			if s.Outcome() != Filled || s.Len() != cells || s.Score() != cells-3 {
				t.Errorf("%s, seed %d: outcome %d in\n%s", size, seed, s.Outcome(), draw(s))
			}
		}
	}
}
