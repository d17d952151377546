package courtyard

import (
	"image"
	"math"
	"math/rand/v2"

	"madang/widgets/internal/paint"
)

var paperLight = lighting{
	day:  glow{white, paint.RGB(0xF6EFE2)},
	lamp: glow{paint.RGB(0xEEDFC4), paint.RGB(0xB9A68C)},
}

// Paper paints a sheet in the unit square, with what is printed on it.
func Paper(c paint.Canvas, printed func(paint.Canvas)) {
	sheet(c)
	printed(c)
	paperLight.shine(c, square.Inset(sheetEdge+.002))
}

// The sheet leaves space round it for its shadow.
const sheetEdge, sheetRadius = .008, .026

// sheet paints its shadow and its border side by side, as a whole frame would cost its whole area.
func sheet(c paint.Canvas) {
	const border = .022
	for quarter := range 4 {
		strip := paint.Rect{Min: paint.Pt(.007, .007), Max: paint.Pt(.007+2*sheetRadius, .993)}
		c.Turned(middle, math.Pi/2*float32(quarter)).
			Shadow(strip, sheetRadius, .007, paint.Fade(shadow, []float32{.3, .2, .55, .8}[quarter]))
	}
	c.Pave(fibres(c.Scale()), square.Inset(sheetEdge), sheetRadius)
	for quarter := range 4 {
		const bend = .017
		side := append(c.Arc(paint.Pt(border+bend, border+bend), bend, math.Pi, 3*math.Pi/2),
			paint.Pt(1-border-bend, border))
		c.Turned(middle, math.Pi/2*float32(quarter)).Line(.0036, paint.RGB(0xCB7360), side...)
	}
}

// fibres returns a tile of mulberry paper for a board of so many pixels.
func fibres(side float32) *image.RGBA {
	const count = 420
	size := max(8, int(side/3))
	tile := image.NewRGBA(image.Rect(0, 0, size, size))
	c, random := paint.On(tile, float32(size)), rand.New(rand.NewPCG(4, 4))
	c.Box(paint.Pt(-1, -1), 3, 3, 0, paint.RGB(0xF6EAD0))
	for i := range count {
		from := paint.Pt(random.Float32(), random.Float32())
		to := from.Polar(.03+.09*random.Float32(), float32(random.NormFloat64())*.3)
		thickness, tone := .002+.006*random.Float32(), paint.Fade(paint.RGB(0xB8955A), .11)
		if i%3 == 0 {
			tone = paint.Fade(white, .4)
		}
		centre := from.Towards(to, .5)
		// A fibre that leaves the tile comes back in on the other side.
		for _, shift := range []paint.Point{{}, {X: -1}, {Y: -1}, {Y: 1}} {
			c.Within(shift, 1).Polygon(tone, from, centre.Add(0, -thickness), to, centre.Add(0, thickness))
		}
	}
	return tile
}
