package art

import (
	"image/color"
	"math"
	"strconv"

	"madang/gamecore/snake/garden"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

var metals = [...]color.NRGBA{
	garden.NoMedal: ivory, garden.Bronze: paint.RGB(0xD79A5E), garden.Silver: paint.RGB(0xDADDE4),
	garden.Gold: paint.RGB(0xF2B632),
}

// Medal paints one on its ribbon.
func Medal(c paint.Canvas, m garden.Medal) {
	disc := paint.Pt(.5, .6)
	for _, x := range []float32{.33, .67} {
		c.Line(.16, Ink, paint.Pt(x, .1), disc.Add(0, -.15))
		c.Line(.125, red, paint.Pt(x, .1), disc.Add(0, -.15))
	}
	outlined(c, disc, .34, .02, metals[m])
	c.Ring(disc, .27, .014, paint.Mix(metals[m], Ink, .25))
	c.Line(.022, paint.Fade(ivory, .7), c.Arc(disc, .298, 1.1*math.Pi, 1.35*math.Pi)...)
	Food(c.Around(disc.Add(0, -.02), .4))
	drawStars(c, disc.Add(0, .29), .1, m)
}

// drawStars tells the medals apart without their colours: one star for bronze, to three for gold.
func drawStars(c paint.Canvas, centre paint.Point, radius float32, m garden.Medal) {
	for i := range m {
		along := float32(i) - float32(m-1)/2
		at := centre.Add(1.8*radius*along, -.45*radius*along*along)
		c.Star(at, 1.1*radius, Ink)
		c.Star(at, .8*radius, yellow)
	}
}

// Goals paints a bar that a score fills, past the three medals.
func Goals(c paint.Canvas, box paint.Rect, plan garden.Plan, score int) {
	radius, y := box.Height()/2, box.Centre().Y
	thickness := .7 * radius
	start, end := paint.Pt(box.Min.X+thickness/2, y), paint.Pt(box.Max.X-radius, y)
	at := func(points int) paint.Point {
		return start.Towards(end, paint.Clamp(float32(points)/float32(plan.Goal(garden.Gold))))
	}
	c.Line(thickness, look.Colours().Edge, start, end)
	if score > 0 {
		c.Line(thickness, look.Colours().Good, start, at(score))
	}
	for m := garden.Bronze; m <= garden.Gold; m++ {
		outlined(c, at(plan.Goal(m)), radius, .1*radius, metals[m])
		c.WriteLine(strconv.Itoa(plan.Goal(m)), at(plan.Goal(m)), radius, 1.5*radius, Ink)
	}
}

// Stop is a garden on the path.
type Stop struct {
	Number           int
	Medal            garden.Medal
	IsOpen, IsChosen bool
}

// Draw paints the stop in the unit square.
func (s Stop) Draw(c paint.Canvas) {
	number := strconv.Itoa(s.Number)
	if !s.IsOpen {
		c.Circle(middle, .33, colours().mortar)
		c.Circle(middle, .3, paint.Mix(colours().stone, ivory, .25))
		c.WriteLine(number, middle.Add(0, -.02), .28, .4, Ink)
		c.Ring(paint.Pt(.5, .74), .065, .035, Ink)
		c.Box(paint.Pt(.385, .74), .23, .17, .04, Ink)
		return
	}
	if s.IsChosen {
		c.Circle(middle, .49, look.Colours().Action)
		c.Circle(middle, .42, ivory)
	}
	outlined(c, middle, .38, .035, metals[s.Medal])
	c.WriteLine(number, middle.Add(0, -.02), .38, .52, Ink)
	drawStars(c, paint.Pt(.5, .84), .135, s.Medal)
}

// Lawn paints grass in a box, with a path through the stops. A cell is so many units wide.
func Lawn(c paint.Canvas, box paint.Rect, cell float32, stops []paint.Point) {
	c.Box(box.Min, box.Width(), box.Height(), cell/2, colours().grass)
	for x := float32(.5); x < box.Width()/cell-.4; x += .9 {
		y := .8 + float32(math.Mod(float64(x*x*3.7), float64(box.Height()/cell-1.2)))
		root := box.Min.Add(x*cell, y*cell)
		c.Line(.05*cell, colours().tuft, root.Add(-.12*cell, -.2*cell), root, root.Add(.12*cell, -.22*cell))
	}
	c.Line(.95*cell, paint.Mix(colours().grass, colours().earth, .75), stops...)
}
