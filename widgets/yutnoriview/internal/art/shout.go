package art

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
		outlined(c, aside, centre.Add(0, size*.68+small*.72), small, .15, Ink)
	}
	outlined(c, word, centre, size, .1, s.Colour)
}

func outlined(c paint.Canvas, letters paint.Letters, centre paint.Point, size, border float32, fill color.NRGBA) {
	c.Halo(letters, centre.Add(0, size*.045), size, border+.012, sepia)
	c.Halo(letters, centre, size, border, Ivory)
	c.Write(letters, centre, size, fill)
}

// Rays dims the unit square but for beams from a point. It is soft, and can be painted small and shown large.
func Rays(c paint.Canvas, source paint.Point) {
	const beams = 18
	dim, bright := paint.Fade(shadow, .4), paint.Fade(paint.RGB(0xFFE9A8), .92)
	c.Shade(func(at paint.Point) color.NRGBA {
		distance := source.Distance(at)
		turn := source.Heading(at)*beams/(2*math.Pi) + beams
		offAxis := abs(turn-float32(int(turn))-.5) * distance * 2 * math.Pi / beams
		beam := paint.Clamp(.5 + (distance*.085-offAxis)*c.Scale()*.8)
		return paint.Mix(dim, bright, paint.Clamp(beam*paint.Clamp(1-distance/.62)+paint.Clamp(.6-distance*2.4)))
	}, c.Outline(square.Inset(sheetEdge), sheetRadius)...)
}

// Impact paints the burst where a piece is caught.
func Impact(c paint.Canvas) {
	const spikes = 12
	burst := func(radius float32, fill uint32) {
		corners := make([]paint.Point, 2*spikes)
		for i := range corners {
			reach := []float32{1, .56, .84, .56}[i%4]
			corners[i] = middle.Polar(radius*reach, math.Pi*float32(i)/spikes+.2)
		}
		c.Polygon(paint.RGB(fill), corners...)
	}
	burst(.5, 0xE0861B)
	burst(.455, 0xFFD35C)
	burst(.33, 0xFFF3C4)
}
