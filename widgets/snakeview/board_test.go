package snakeview

import (
	"image"
	"math"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"madang/gamecore/grid"
	"madang/gamecore/snake"
	"madang/gamecore/snake/bot"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/paint"
	"madang/widgets/snakeview/internal/art"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// eachStep replays the bot's game in the last garden, and fails unless that goes through a gap and a burrow.
func eachStep(t *testing.T, visit func(*snake.State)) {
	played := must(bot.Play(allGardens()[len(allGardens())-1].Plan, 2))
	game, passed := played.Prefix(0), map[garden.Thing]bool{}
	for _, move := range played.Moves() {
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		}
		s := game.State()
		if s.PreviousHead().Distance(s.Head()) > 1 {
			passed[s.At(s.PreviousHead().Step(s.Heading()))] = true
		}
		visit(s)
	}
	if !passed[garden.Grass] || !passed[garden.Burrow] {
		t.Errorf("the snake jumped only by %v", passed)
	}
}

func TestTheSpineKeepsItsLengthAndStaysInTheGarden(t *testing.T) {
	eachStep(t, func(s *snake.State) {
		columns, rows := s.Size()
		for _, glided := range []float32{0, .25, .5, .75, 1} {
			var length float32
			line := spineOf(s, glided)
			for _, stroke := range line.trace(nil, line.head, line.tail) {
				length += stroke.From.Distance(stroke.To)
				if end := stroke.To; end.X < 0 || end.Y < 0 || end.X > float32(columns) || end.Y > float32(rows) {
					t.Fatalf("%v leaves the garden", stroke)
				}
			}
			want := float32(s.Len() - 1)
			if s.Grew() {
				want += glided - 1
			}
			if math.Abs(float64(length-want)) > .01 {
				t.Fatalf("head on %v, glided %v: %v cells long, want %v", s.Head(), glided, length, want)
			}
		}
	})
}

func TestTheQuiltHasTheBodyBehindTheHeadAndChangesOnlyAtItsEnds(t *testing.T) {
	var q *quilt
	eachStep(t, func(s *snake.State) {
		if q == nil {
			q = newQuilt(groundOf(s), s.Options())
		}
		q.show(s)
		body, changed := slices.Collect(s.Body())[1:], 0
		for cell := range art.Each(q.ground.Bounds()) {
			now := q.painted[q.index(cell)]
			if now.HasSpot != slices.Contains(body, cell) || now.isShutGate != (s.At(cell) == garden.Gate) {
				t.Fatalf("%v is painted as %+v", cell, now)
			}
			if now.Piece != q.spare[q.index(cell)].Piece {
				changed++
			}
		}
		if changed > 4 {
			t.Fatalf("a step changed %d cells", changed)
		}
	})
}

func TestTheFaceLooksAtItsFoodBitesAndIsDazed(t *testing.T) {
	played := must(bot.Play(allGardens()[0].Plan, 1))
	game := played.Prefix(0)
	var moods []art.Mood
	for _, move := range played.Moves() {
		s := game.State()
		face := faceOf(s, s.Heading())
		if food, _ := s.Food(); food == s.Head().Step(grid.Up) && face.Gaze != -2 {
			t.Errorf("with the food above it, it looks to %d eighths", face.Gaze)
		}
		if s.Score() < 2 {
			moods = append(moods, face.Mood)
		}
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	if want := []art.Mood{art.Calm, art.Hungry, art.Glad, art.Calm, art.Hungry}; !slices.Equal(slices.Compact(moods), want) {
		t.Errorf("moods %v, want %v", moods, want)
	}
	for s := game.State(); !s.Over(); {
		must(s.Apply(snake.Move{}))
	}
	if mood := faceOf(game.State(), grid.Up).Mood; mood != art.Dazed {
		t.Errorf("mood %d after a crash", mood)
	}
}

// BenchmarkPatch paints one patch of the largest field on a television, full of snake. A step paints two to four.
func BenchmarkPatch(b *testing.B) {
	test.NewTempApp(b)
	played := must(snake.AutopilotGame(snake.Options{Size: snake.Large, Pace: snake.Normal}, 1))
	s := played.State()
	q := newQuilt(groundOf(s), s.Options())
	q.layer.Resize(fyne.NewSize(820, 964))
	q.show(s)
	part := q.partOf(grid.Point{X: 8, Y: 8})
	size := q.patches[part].Size()
	pixels := image.NewRGBA(image.Rect(0, 0, int(size.Width), int(size.Height)))
	for b.Loop() {
		q.draw(paint.On(pixels, 1), part)
	}
}
