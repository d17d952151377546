package art

import (
	"image/color"
	"math"
	"slices"

	"madang/widgets/internal/clock"
	"madang/widgets/internal/paint"
)

// stroke is one movement of the brush. Both functions take how far along it is, from 0 to 1.
type stroke struct {
	at    func(along float32) paint.Point
	width func(along float32) float32
}

func sin(angle float32) float32 { return float32(math.Sin(float64(angle))) }

// bowed runs between two points, and bends aside by a fraction of its length.
func bowed(from, to paint.Point, bow float32) func(float32) paint.Point {
	aside, reach := from.Heading(to)+math.Pi/2, from.Distance(to)*bow
	return func(along float32) paint.Point {
		return from.Towards(to, along).Polar(4*reach*along*(1-along), aside)
	}
}

// pressed is the width of a brush that is set down firmly, and lifted until a fraction of it is left.
func pressed(width, left, tremor float32) func(float32) float32 {
	return func(along float32) float32 {
		landing := .8 + .2*clock.Ease(clock.Phase(along, 0, .14))
		lifting := 1 - (1-left)*along*along
		return width * landing * lifting * (1 + .035*sin(13*along+tremor) + .02*sin(29*along+2*tremor))
	}
}

func (s stroke) heading(along float32) float32 { return s.at(along - .005).Heading(s.at(along + .005)) }

// beside returns a point across the brush, whose edges are at -1 and 1.
func (s stroke) beside(along, across float32) paint.Point {
	return s.at(along).Polar(across*s.width(along)/2, s.heading(along)+math.Pi/2)
}

// paint inks the part between two places along the stroke. It is one shape, so thin ink lies evenly.
func (s stroke) paint(c paint.Canvas, from, to float32, ink color.NRGBA) {
	if to <= from {
		return
	}
	steps := 2 + int(64*(to-from))
	left, right := make([]paint.Point, steps+1), make([]paint.Point, steps+1)
	for i := range left {
		along := from + (to-from)*float32(i)/float32(steps)
		left[i], right[steps-i] = s.beside(along, -1), s.beside(along, 1)
	}
	tip := func(along, facing float32) []paint.Point {
		return c.Arc(s.at(along), s.width(along)/2, facing-math.Pi/2, facing+math.Pi/2)
	}
	c.Polygon(ink, slices.Concat(left, tip(to, s.heading(to)), right, tip(from, s.heading(from)+math.Pi))...)
}

// streak lets the paper show between the hairs, where the brush runs dry.
func (s stroke) streak(c paint.Canvas, drawn, opacity float32) {
	const finest = 7 // pixels of brush, below which no hair can be seen
	if s.width(.5)*c.Scale() < finest {
		return
	}
	for _, hair := range []struct{ across, from, to float32 }{{-.5, .5, .93}, {.1, .66, 1}, {.55, .38, .8}} {
		gap := stroke{
			at: func(along float32) paint.Point { return s.beside(along, hair.across) },
			width: func(along float32) float32 {
				return .075 * s.width(along) * max(0, sin(math.Pi*clock.Phase(along, hair.from, hair.to)))
			},
		}
		gap.paint(c, hair.from, min(hair.to, drawn), paint.Fade(paper, .6*opacity))
	}
}
