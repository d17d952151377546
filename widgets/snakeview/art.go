package snakeview

import (
	"math"
	"slices"

	"madang/gamecore/grid"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/steering"
)

// Sizes, in cells.
const (
	rim       = 0.36
	bodyWidth = 0.7
	headSide  = 1.5
	foodSide  = 1.15
)

var (
	skin  = paint.RGB(0x3A9C66)
	fruit = paint.RGB(0xE4532F)
	white = paint.RGB(0xFFFFFF)
	pupil = paint.RGB(0x1B2420)
)

// drawField draws in cells. Walls and the frame have one colour, since both kill.
func drawField(c paint.Canvas, f cells.Geometry, framed bool, isWall func(grid.Point) bool) {
	p := look.Colours()
	stone := paint.Mix(p.Board, p.SoftInk, 0.5)
	if width, height := f.Extent(); framed {
		c.Box(paint.Pt(-f.Border, -f.Border), width, height, 1.4*f.Border, stone)
	}
	c.Box(paint.Pt(0, 0), float32(f.Columns), float32(f.Rows), 0, p.Board)
	c.Tiles(f.Columns, f.Rows, 0, paint.Mix(p.Board, p.Card, 0.36), func(x, y int) bool { return (x+y)%2 == 1 })
	c.Tiles(f.Columns, f.Rows, 0.2, stone, func(x, y int) bool { return isWall(grid.Point{X: x, Y: y}) })
}

// face is how the head looks.
type face struct {
	heading grid.Direction
	crashed bool
}

func drawHead(c paint.Canvas, f face) {
	centre, ahead := paint.Pt(.5, .5), cells.Angle(f.heading)
	if f.crashed {
		c.Star(centre.Polar(.29, ahead), .21, look.Colours().Glow)
	} else {
		c.Line(.05, fruit, centre, centre.Polar(.42, ahead))
	}
	c.Circle(centre, .32, skin)
	for _, side := range []float32{-1, 1} {
		eye := centre.Polar(.17, ahead+side*1.05)
		c.Circle(eye, .115, white)
		if !f.crashed {
			c.Circle(eye.Polar(.035, ahead), .06, pupil)
			continue
		}
		for _, slant := range []float32{math.Pi / 4, -math.Pi / 4} {
			c.Line(.04, pupil, eye.Polar(-.07, slant), eye.Polar(.07, slant))
		}
	}
}

func drawFood(c paint.Canvas) {
	c.Circle(paint.Pt(.5, .54), .35, fruit)
	c.Circle(paint.Pt(.38, .43), .07, paint.Fade(white, .45))
	c.Line(.13, skin, paint.Pt(.53, .2), paint.Pt(.68, .1))
}

// scene is a small field with a snake, for the card and the lessons.
type scene struct {
	// bends lists the snake's corners from tail to head.
	bends       []grid.Point
	face        face
	food, walls []grid.Point
	framed      bool
}

func (s scene) draw(c paint.Canvas) {
	f := cells.Geometry{Columns: 6, Rows: 6}
	if s.framed {
		f.Border = rim
	}
	side, _ := f.Extent()
	c = c.Within(paint.Pt(f.Border/side, f.Border/side), 1/side)
	drawField(c, f, s.framed, func(cell grid.Point) bool { return slices.Contains(s.walls, cell) })
	for _, cell := range s.food {
		drawFood(c.Around(cells.Centre(cell), foodSide))
	}
	var body []paint.Point
	for _, cell := range s.bends {
		body = append(body, cells.Centre(cell))
	}
	c.Line(bodyWidth, skin, body...)
	drawHead(c.Around(body[len(body)-1], headSide), s.face)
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
	scene{bends: points(0, 4, 2, 4, 2, 1, 3, 1), face: face{heading: grid.Right}, food: points(5, 1)}.draw(c)
}

func (g *game) howTo() screen.MenuItem {
	crash := scene{bends: points(1, 1, 1, 4, 3, 4, 3, 2, 5, 2), face: face{grid.Right, true}, framed: true}
	maze := scene{bends: points(0, 5, 0, 3, 3, 3), face: face{heading: grid.Right}, food: points(5, 0), framed: true}
	maze.walls = points(1, 1, 2, 1, 3, 1, 3, 5, 4, 5)
	return g.env.HowTo("snake", []screen.Lesson{
		{Art: steering.SwipeArt, Key: "snake.how-steer"},
		{Art: g.Art, Key: "snake.how-eat"},
		{Art: crash.draw, Key: "snake.how-crash"},
		{Art: maze.draw, Key: "snake.how-modes"},
	})
}
