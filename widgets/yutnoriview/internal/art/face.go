package art

import (
	"image/color"
	"strconv"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/paint"
)

// Face is a throw as a child can read it: its animal, its name and a dot for each step.
type Face struct {
	Throw     yutnori.Throw
	Name      string
	Ink, Dots color.NRGBA
	// Count, unless zero, is written on a badge.
	Count int
}

// Paint puts the animal beside the name in a wide box, and above it in a narrow one.
func (f Face) Paint(c paint.Canvas, box paint.Rect) {
	width, height := box.Width(), box.Height()
	side := min(height*.46, width*.8)
	animal := box.At(.5, .29)
	words := paint.Rect{Min: box.At(.08, .5), Max: box.At(.92, .98)}
	if width > 1.45*height {
		side = min(height*.8, width*.42)
		used := paint.Centred(box.Centre(), min(width*.9, 2.5*side), height*.84)
		animal = used.At(0, .5).Add(side/2, 0)
		words = paint.Rect{Min: used.Min.Add(side*1.06, 0), Max: used.Max}
	}
	Animal(c.Around(animal, side), f.Throw)
	name := paint.Spell(f.Name)
	c.Write(name, words.At(.5, .37), min(words.Height()*.54, .92*words.Width()/name.Width), f.Ink)
	Steps(c, f.Throw, words.At(.5, .8), min(words.Height()*.24, words.Width()/5), f.Dots)
	if f.Count > 0 {
		radius, count := min(width, height)*.19, paint.Spell("×"+strconv.Itoa(f.Count))
		badge := box.At(0, 0).Add(radius*1.1, radius*1.1)
		c.Circle(badge, radius, Vermilion)
		c.Write(count, badge, min(radius*1.2, radius*1.7/count.Width), white)
	}
}

// Plaque paints a throw that is spent, with a piece of the side that threw it.
func (f Face) Plaque(c paint.Canvas, box paint.Rect, seat uint8) {
	f.Ink, f.Dots = Ivory, Gold
	c.Box(box.Min, box.Width(), box.Height(), box.Height()*.24, paint.Fade(shadow, .62))
	side := min(box.Height()*.5, box.Width()*.22)
	Piece(c.Around(box.At(0, .52).Add(side*.75, 0), side), seat)
	box.Min.X += side * 1.1
	f.Paint(c, box)
}

// Prompt paints an arrow upwards and a few words on a dark label, to be read on any ground.
func Prompt(c paint.Canvas, box paint.Rect, text string) {
	letters := paint.Spell(text)
	size := min(box.Height()*.6, box.Width()/(letters.Width+2.3))
	label := paint.Centred(box.Centre(), size*(letters.Width+2.3), size*1.5)
	c.Polygon(sepia, c.Outline(label, label.Height()/2)...)
	centre := box.Centre().Add(size*.5, 0)
	tip := centre.Add(-size*(letters.Width/2+.65), -size*.38)
	c.Line(size*.14, Ivory,
		tip.Add(-size*.3, size*.3), tip, tip.Add(size*.3, size*.3), tip, tip.Add(0, size*.76))
	c.Write(letters, centre, size, Ivory)
}
