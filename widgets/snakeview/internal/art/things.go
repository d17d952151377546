package art

import (
	"math"
	"strconv"

	"madang/gamecore/grid"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/paint"
)

// How many cells wide the pictures of things are.
const (
	FoodSpan   = 1.15
	ChickSpan  = 1.2
	BurrowSpan = 1.3
	StarSpan   = 1.4
)

func drawLawn(c paint.Canvas, cell grid.Point) {
	if (cell.X+cell.Y)%2 == 1 {
		c.Box(paint.Point{}, 1, 1, 0, colours().mown)
	}
	switch n := whim(cell); {
	case n%7 == 0:
		root := paint.Pt(.25+.1*float32(n>>4%6), .4+.1*float32(n>>8%5))
		c.Line(.045, colours().tuft, root.Add(-.1, -.18), root, root.Add(.01, -.25), root, root.Add(.12, -.16))
	case n%29 == 1:
		heart := paint.Pt(.3+.1*float32(n>>4%5), .3+.1*float32(n>>8%5))
		for _, petal := range paint.Corners(heart, .07, 1, 5) {
			c.Circle(petal, .05, paint.Mix(colours().grass, ivory, .6))
		}
		c.Circle(heart, .035, colours().tuft)
	}
}

func drawWater(c paint.Canvas, whim uint32) {
	switch whim % 4 {
	case 0:
		c.Polygon(paint.RGB(0x3F8F5B), append(c.Arc(middle, .33, .3, 2*math.Pi-.3), middle)...)
		for _, petal := range paint.Corners(middle.Add(-.04, -.03), .11, 0, 6) {
			c.Circle(petal, .085, paint.RGB(0xF5B5C4))
		}
		c.Circle(middle.Add(-.04, -.03), .06, ivory)
	case 1, 2:
		y := .3 + .1*float32(whim>>4%4)
		ripple := append(c.Arc(paint.Pt(.38, y), .12, math.Pi-.4, .4), c.Arc(paint.Pt(.6, y), .12, math.Pi-.4, .4)...)
		c.Line(.045, paint.Mix(colours().water, ivory, .5), ripple...)
	}
}

func drawStones(c paint.Canvas, whim uint32) {
	for row := range uint32(2) {
		top, joint := .05+.46*float32(row), .36+.2*float32(row)+.04*float32(whim>>row%3)
		drawStone(c, paint.Rect{Min: paint.Pt(.04, top), Max: paint.Pt(joint-.02, top+.42)}, whim+row)
		drawStone(c, paint.Rect{Min: paint.Pt(joint+.03, top), Max: paint.Pt(.96, top+.42)}, whim>>3+row)
	}
}

func drawStone(c paint.Canvas, box paint.Rect, whim uint32) {
	tone := paint.Mix(colours().stone, colours().earth, .12*float32(whim%4))
	c.Box(box.Min, box.Width(), box.Height(), .14, paint.Mix(tone, colours().mortar, .35))
	c.Box(box.Min, box.Width(), box.Height()-.06, .14, tone)
}

// drawArrow points right, through a gap in the wall.
func drawArrow(c paint.Canvas, at paint.Point) {
	c.Line(.07, colours().tuft, at.Add(-.07, -.15), at.Add(.08, 0), at.Add(-.07, .15))
}

// Food paints a persimmon.
func Food(c paint.Canvas) { cast.Art("persimmon")(c) }

// Chick paints one.
func Chick(c paint.Canvas) { cast.Art("chick")(c) }

// Burrow paints a hole in a ring of earth.
func Burrow(c paint.Canvas) {
	for _, clod := range paint.Corners(middle, .36, .2, 9) {
		c.Circle(clod, .135, paint.Mix(colours().earth, Ink, .35))
	}
	c.Circle(middle, .44, colours().earth)
	c.Circle(middle, .32, paint.Mix(colours().earth, Ink, .65))
	c.Circle(middle.Add(0, .035), .275, paint.RGB(0x17120E))
}

// Star paints one that has a fraction of its time left, which is shown round it.
func Star(c paint.Canvas, left float32) {
	const top = -math.Pi / 2
	c.Circle(middle, .48, paint.Fade(ivory, .15+.45*left))
	c.Line(.075, red, c.Arc(middle, .45, top+2*math.Pi*(1-left), top+2*math.Pi)...)
	cast.Art("star")(c.Around(middle, .6+.25*left))
}

// Gate paints a cell of a brushwood gate, with the score that opens it.
func Gate(c paint.Canvas, score int) {
	for _, x := range []float32{.125, .375, .625, .875} {
		c.Line(.22, Ink, paint.Pt(x, .13), paint.Pt(x, .87))
		c.Line(.14, wood, paint.Pt(x, .13), paint.Pt(x, .87))
	}
	c.Box(paint.Pt(0, .42), 1, .16, 0, paint.Mix(wood, Ink, .5))
	outlined(c, middle, .31, .04, ivory)
	c.WriteLine(strconv.Itoa(score), middle, .46, .44, Ink)
}
