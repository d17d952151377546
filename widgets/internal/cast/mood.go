package cast

import (
	"image/color"
	"math"

	"madang/gamecore/people"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
)

// Mood is how a face feels about the game.
type Mood int

// The moods.
const (
	Calm     Mood = iota
	Thinking      // over its move
	Glad          // after a catch or a win
	Sulking       // when caught or beaten
)

// eyes says where a drawing has its eyes, and what colour is round them, so that others can be painted there.
type eyes struct {
	left, right, y, radius float32
	around                 color.NRGBA
}

var eyesOf = map[people.Face]eyes{
	people.Chick:  {.37, .63, .5, .05, paint.RGB(0xFFDD5E)},
	people.Magpie: {.335, .595, .43, .056, paint.RGB(0xFFFFFF)},
	people.Tiger:  {.33, .67, .51, .056, paint.RGB(0xF2A23C)},
}

var (
	ink   = paint.RGB(0x2B2622)
	white = paint.RGB(0xFFFFFF)
	tear  = paint.RGB(0x5FB0EE)
	gold  = paint.RGB(0xF2B632)
	pt    = paint.Pt
)

// InMood paints a face in a mood. The opponents show it with their eyes, and all faces by how they hold their head.
func InMood(face people.Face, mood Mood) controls.Art {
	if mood == Calm {
		return Face(face)
	}
	tilt := map[Mood]float32{Thinking: -.1, Glad: .12, Sulking: -.16}[mood]
	return func(c paint.Canvas) {
		head := c.Around(pt(.5, .52), .92).Turned(pt(.5, .56), tilt)
		Face(face)(head)
		if e, known := eyesOf[face]; known {
			e.paint(head, pt(e.left, e.y), 1, mood)
			e.paint(head, pt(e.right, e.y), -1, mood)
		}
		paintSign(c, mood)
	}
}

// paint draws one eye anew. The nose is to its right if inward is 1, and to its left if it is -1.
func (e eyes) paint(c paint.Canvas, at paint.Point, inward float32, mood Mood) {
	const stroke = .03
	c.Circle(at, e.radius, e.around)
	switch mood {
	case Thinking:
		c.Circle(at, .066, ink)
		c.Circle(at, .052, white)
		c.Circle(at.Add(.018, -.022), .03, ink)
	case Glad:
		c.Line(stroke, ink, c.Arc(at.Add(0, .022), .044, math.Pi, 2*math.Pi)...)
	case Sulking:
		c.Line(stroke, ink, at.Add(-.036*inward, -.034), at.Add(.036*inward, 0), at.Add(-.036*inward, .034))
	}
}

// paintSign adds what tells the mood on a face too small for its eyes to be read.
func paintSign(c paint.Canvas, mood Mood) {
	switch mood {
	case Thinking:
		for i, at := range []paint.Point{pt(.76, .24), pt(.88, .115)} {
			radius := .055 + .05*float32(i)
			c.Circle(at, radius, ink)
			c.Circle(at, radius-.022, white)
		}
	case Glad:
		c.Star(pt(.87, .14), .13, gold)
		c.Star(pt(.09, .3), .085, gold)
	case Sulking:
		c.Circle(pt(.2, .7), .07, tear)
		c.Polygon(tear, pt(.138, .668), pt(.23, .54), pt(.268, .685))
	}
}
