package courtyard

import (
	"image/color"
	"math"

	"madang/widgets/internal/paint"
)

// ShoutHeight is that of the picture of a Shout, whose width is 1.
const ShoutHeight = .5

// Shout is what the family calls out.
type Shout struct {
	// Word is large, and Aside small and below it.
	Word, Aside string
	Colour      color.NRGBA
	// Figure, if there is one, stands beside them.
	Figure func(paint.Canvas)
}

// Paint paints the shout at a slant, in outlined letters that can be read over anything.
func (s Shout) Paint(c paint.Canvas) {
	centre, space := paint.Pt(.5, ShoutHeight/2), float32(.86)
	if s.Figure != nil {
		s.Figure(c.Around(paint.Pt(.205, centre.Y), .39).Turned(middle, -.14))
		centre.X, space = .69, .53
	}
	c = c.Turned(centre, -.09)
	word, aside := paint.Spell(s.Word), paint.Spell(s.Aside)
	size, small := min(.27, space/word.Width), min(.085, space/aside.Width)
	if s.Aside != "" {
		centre.Y -= small * .7
		outlined(c, aside, centre.Add(0, size*.68+small*.72), small, .15, ink)
	}
	outlined(c, word, centre, size, .1, s.Colour)
}

func outlined(c paint.Canvas, letters paint.Letters, centre paint.Point, size, border float32, fill color.NRGBA) {
	c.Halo(letters, centre.Add(0, size*.045), size, border+.012, sepia)
	c.Halo(letters, centre, size, border, ivory)
	c.Write(letters, centre, size, fill)
}

// Rays dims the unit square but for beams from a point. It is soft, and can be painted small and shown large.
func Rays(c paint.Canvas, source paint.Point) {
	const beams = 18
	dim, bright := paint.Fade(shadow, .4), paint.Fade(paint.RGB(0xFFE9A8), .92)
	c.Shade(func(at paint.Point) color.NRGBA {
		distance := source.Distance(at)
		turn := source.Heading(at)*beams/(2*math.Pi) + beams
		offAxis := float32(math.Abs(float64(turn-float32(int(turn))-.5))) * distance * 2 * math.Pi / beams
		beam := paint.Clamp(.5 + (distance*.085-offAxis)*c.Scale()*.8)
		return paint.Mix(dim, bright, paint.Clamp(beam*paint.Clamp(1-distance/.62)+paint.Clamp(.6-distance*2.4)))
	}, c.Outline(square.Inset(sheetEdge), sheetRadius)...)
}

// Pop is the size of what bursts into view: it grows from nothing to a little over 1, and settles.
func Pop(progress float32) float32 {
	left := progress - 1
	return 1 + left*left*(2.7*left+1.7)
}
