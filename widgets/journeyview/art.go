package journeyview

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/steering"
)

// It is night in the village in both themes.
var (
	night     = paint.RGB(0x151A3B)
	hill      = paint.RGB(0x222A58)
	grove     = paint.RGB(0x1C3044)
	grass     = paint.RGB(0x2F5A58)
	earth     = paint.RGB(0x655E8C)
	pebble    = paint.RGB(0x7B74A2)
	clay      = paint.RGB(0xBE9F6E)
	eaves     = paint.RGB(0x11162F)
	tile      = paint.RGB(0x34426F)
	tileSeam  = paint.RGB(0x232D54)
	ridge     = paint.RGB(0x8498D2)
	brick     = paint.RGB(0xDDB273)
	mortar    = paint.RGB(0x6B4A26)
	gold      = paint.RGB(0xF2BE45)
	lamplight = paint.RGB(0xFFDC93)
	ember     = paint.RGB(0xEE7163)
	moonlight = paint.RGB(0xFBF3D5)
	pawInk    = paint.RGB(0xFFB45C)
	friendly  = paint.RGB(0x7FE0B0)
)

// The figures in resources/art.
const (
	star         = "star"
	rabbit       = "rabbit"
	rabbitGlad   = "journey/rabbit-glad"
	rabbitCaught = "journey/rabbit-caught"
	tigerCalm    = "tiger"
	tigerAsleep  = "journey/tiger-asleep"
	tigerChasing = "journey/tiger-chasing"
	tigerHurries = "journey/tiger-returning"
)

var middle = paint.Pt(.5, .5)

func drawFigure(c paint.Canvas, name string, centre paint.Point, side float32) {
	c.Around(centre, side).Figure(cast.Figure(name))
}

// drawGlow paints a light that fades out at a radius.
func drawGlow(c paint.Canvas, centre paint.Point, radius float32, light color.NRGBA) {
	c.Shade(func(at paint.Point) color.NRGBA {
		dx, dy := (at.X-centre.X)/radius, (at.Y-centre.Y)/radius
		left := paint.Clamp(1 - dx*dx - dy*dy)
		return paint.Fade(light, left*left*left)
	}, paint.Corners(centre, radius, 0, 12)...)
}

// drawPaw paints a print in the unit square, whose toes point a way.
func drawPaw(c paint.Canvas, d grid.Direction) {
	c = c.Turned(middle, cells.Angle(d))
	c.Circle(paint.Pt(.36, .5), .22, pawInk)
	for _, angle := range []float32{-.95, -.33, .33, .95} {
		c.Circle(paint.Pt(.38, .5).Polar(.39, angle), .1, pawInk)
	}
}

// drawBricks paints the player's wall in the unit square, risen by a fraction of its height.
func drawBricks(c paint.Canvas, risen float32) {
	const courses = 3
	height := .96 * risen
	c.Box(paint.Pt(.02, .98-height), .96, height, .14, mortar)
	for i := range courses {
		top, tall := .98-height+height*(.05+.31*float32(i)), .26*height
		seam := .36 + .28*float32(i%2)
		c.Box(paint.Pt(.07, top), seam-.095, tall, .07, brick)
		c.Box(paint.Pt(seam+.025, top), .905-seam, tall, .07, brick)
	}
}

// drawStardust sprinkles faint stars over a box.
func drawStardust(c paint.Canvas, box paint.Rect, count int, radius float32) {
	for i := range count {
		p := grid.Point{X: i, Y: count}
		faint := paint.Fade(moonlight, .2+.5*scatter(p, 3))
		c.Circle(box.At(scatter(p, 1), scatter(p, 2)), radius*(.5+.5*scatter(p, 4)), faint)
	}
}

// drawMoon paints a crescent in the unit square.
func drawMoon(c paint.Canvas) {
	c = c.Turned(middle, -.6)
	outer := c.Arc(middle, .42, .3*math.Pi, 1.7*math.Pi)
	c.Polygon(moonlight, append(outer, c.Arc(paint.Pt(.69, .5), .345, 1.555*math.Pi, .445*math.Pi)...)...)
}

// drawHills paints the mountains behind the village, over a whole picture.
func drawHills(c paint.Canvas, size fyne.Size) {
	box := paint.Rect{Max: paint.Pt(size.Width, size.Height)}
	c.Polygon(hill, box.At(.01, 1), box.At(.03, .7), box.At(.13, .25), box.At(.24, .6), box.At(.42, 0), box.At(.6, .62),
		box.At(.68, .45), box.At(.74, .58), box.At(.85, .3), box.At(.97, .72), box.At(.99, 1))
}

// sketch draws a square map from rows as in a level file, with 'c' for the chasing
// tiger, 'h' for the hurrying one, 'w' for a placed wall and '-' for a paw print.
func sketch(rows ...string) controls.Art {
	figures := map[rune]string{'*': star, '@': rabbit, 'c': tigerChasing, 'h': tigerHurries}
	v := village{len(rows), len(rows), func(p grid.Point) bool {
		return p.X >= 0 && p.Y >= 0 && p.X < len(rows) && p.Y < len(rows) && rows[p.Y][p.X] != '#'
	}}
	return func(c paint.Canvas) {
		c.Box(paint.Pt(0, 0), 1, 1, .1, earth)
		cell := 1 / (float32(len(rows)) + .8)
		c = c.Within(paint.Pt(.4*cell, .4*cell), cell)
		v.drawWalls(c)
		for y, row := range rows {
			for x, letter := range row {
				at := cells.Centre(grid.Point{X: x, Y: y})
				switch name, isFigure := figures[letter]; {
				case isFigure:
					drawFigure(c, name, at, 1.7)
				case letter == 'w':
					drawBricks(c.Around(at, 1), 1)
				case letter == '-':
					drawPaw(c.Around(at, .6), grid.Left)
				}
			}
		}
	}
}

// thumbnail draws a level's start in the unit square.
func thumbnail(c paint.Canvas, options journey.Options) {
	s, err := options.Start(0)
	if err != nil {
		return
	}
	columns, rows := s.Size()
	cell := 1 / float32(max(columns, rows))
	c = c.Within(middle.Add(-cell*float32(columns)/2, -cell*float32(rows)/2), cell)
	drawMap(c, s)
	drawFigure(c, star, cells.Centre(s.Star()), 2)
	drawFigure(c, rabbit, cells.Centre(s.Player()), 2)
}

func (*game) Art(c paint.Canvas) {
	c.Box(paint.Pt(0, 0), 1, 1, .1, night)
	drawStardust(c, paint.Centred(middle, .9, .9), 22, .012)
	drawGlow(c, paint.Pt(.68, .3), .3, paint.Fade(gold, .7))
	drawFigure(c, star, paint.Pt(.68, .3), .42)
	drawFigure(c.Turned(paint.Pt(.36, .65), .2), rabbit, paint.Pt(.36, .65), .6)
}

func (g *game) howTo() screen.MenuItem {
	return g.env.HowTo("journey", []screen.Lesson{
		{Art: g.Art, Key: "journey.how-goal"},
		{Art: steering.SwipeArt, Key: "journey.how-move"},
		{Art: sketch("*--.h", ".....", ".###.", ".....", "@...c"), Key: "journey.how-guard"},
		{Art: sketch("..#.*", "..#..", "c.w.@", "..#..", "..#.."), Key: "journey.how-wall"},
	})
}
