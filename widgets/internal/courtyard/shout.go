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

// Rays paints a burst of light in the picture of a Shout, to go behind it.
func Rays(c paint.Canvas) {
	const beams, reach = 18, .5
	box := paint.Rect{Max: paint.Pt(1, ShoutHeight)}
	dim, bright := paint.Fade(paint.RGB(0xD9731A), .8), paint.Fade(paint.RGB(0xFFE27A), .95)
	c.Shade(func(at paint.Point) color.NRGBA {
		at = paint.Pt(at.X-.5, at.Y/ShoutHeight-.5)
		distance := paint.Point{}.Distance(at)
		if distance >= reach {
			return color.NRGBA{}
		}
		turn := paint.Point{}.Heading(at)*beams/(2*math.Pi) + beams
		offAxis := float32(math.Abs(float64(turn-float32(int(turn))-.5))) * distance * 2 * math.Pi / beams
		beam := paint.Clamp(.5 + (distance*.085-offAxis)*c.Scale()*.6)
		return paint.Fade(paint.Mix(dim, bright, beam), paint.Clamp((reach-distance)*9))
	}, c.Outline(box, 0)...)
}

// Pop is the size of what bursts into view: it grows from nothing to a little over 1, and settles.
func Pop(progress float32) float32 {
	left := progress - 1
	return 1 + left*left*(2.7*left+1.7)
}
