package snakeview

import (
	"slices"

	"madang/gamecore/grid"
	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/steering"
	"madang/widgets/snakeview/internal/art"
)

// drawGarden paints a garden in the unit square, with what sets it apart.
func drawGarden(c paint.Canvas, options snake.Options) {
	const enlarged = 2.6
	s, _ := options.Start(0) // a garden of the course is valid
	ground := groundOf(s)
	c = ground.Fit(c)
	ground.Draw(c, ground.Bounds())
	for cell := range art.Each(ground.Bounds()) {
		if s.At(cell) == garden.Gate {
			art.Gate(c.Around(cells.Centre(cell), 1), options.Garden.Gate)
		}
	}
	for _, chick := range s.Chicks() {
		art.Chick(c.Around(cells.Centre(chick.Cell), enlarged))
	}
	if food := (grid.Point{X: ground.Columns - 3, Y: ground.Rows/2 + 1}); options.Garden.Star > 0 {
		art.Star(c.Around(cells.Centre(food), enlarged), 1)
	} else {
		art.Food(c.Around(cells.Centre(food), enlarged*2/3))
	}
	art.Body(c, cells.Centre(s.Segment(s.Len()-1).Cell), cells.Centre(s.Head()))
	art.Face{Heading: grid.Right}.Draw(c.Around(cells.Centre(s.Head()), art.HeadSpan))
}

// scene is a small garden with a snake, for the card and the lessons.
type scene struct {
	// bends lists the snake's corners from tail to head.
	bends      []grid.Point
	face       art.Face
	food, jars []grid.Point
}

func (s scene) draw(c paint.Canvas) {
	const side = 5
	ground := art.Ground{Columns: side, Rows: side, At: func(cell grid.Point) garden.Thing {
		switch {
		case min(cell.X, cell.Y) < 0 || max(cell.X, cell.Y) == side:
			return garden.Wall
		case slices.Contains(s.jars, cell):
			return garden.Jar
		}
		return garden.Grass
	}}
	c = ground.Fit(c)
	ground.Draw(c, ground.Bounds())
	for _, cell := range s.food {
		art.Food(c.Around(cells.Centre(cell), art.FoodSpan))
	}
	var body []paint.Point
	for _, cell := range s.bends {
		body = append(body, cells.Centre(cell))
	}
	art.Body(c, body...)
	s.face.Draw(c.Around(body[len(body)-1], 1.2*art.HeadSpan))
}

// points reads pairs of column and row.
func points(pairs ...int) []grid.Point {
	var points []grid.Point
	for pair := range slices.Chunk(pairs, 2) {
		points = append(points, grid.Point{X: pair[0], Y: pair[1]})
	}
	return points
}

func (*game) Art(c paint.Canvas) {
	scene{bends: points(3, 4, 3, 3, 0, 3, 0, 1, 2, 1), face: art.Face{Heading: grid.Right}, food: points(4, 1)}.draw(c)
}

func (g *game) howTo() screen.MenuItem {
	crash := scene{
		bends: points(0, 4, 0, 2, 3, 2), face: art.Face{Heading: grid.Right, Mood: art.Dazed}, jars: points(4, 2),
	}
	return g.env.HowTo("snake", []screen.Lesson{
		{Art: steering.SwipeArt, Key: "snake.how-steer"},
		{Art: g.Art, Key: "snake.how-eat"},
		{Art: crash.draw, Key: "snake.how-crash"},
		{Art: medalArt(garden.Gold), Key: "snake.how-medals"},
	})
}
