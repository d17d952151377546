package courtyard

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"

	"madang/widgets/internal/paint"
)

var matLight = lighting{
	day:  glow{white, paint.RGB(0xB5A48C)},
	lamp: glow{paint.RGB(0xA8967E), paint.RGB(0x3A3230)},
}

// Mat paints a straw mat, woven in braids of a width.
func Mat(c paint.Canvas, box paint.Rect, radius, braid float32) {
	c.Pave(weave(max(2, int(braid*c.Scale()/6))), box, radius)
	matLight.shine(c, box)
}

// weave returns a tile of braids, each of two rows of straws that slant towards each other.
// A row is three pitches wide, and its straws follow each other at two.
func weave(pitch int) *image.RGBA {
	const rows, straws, tones = 12, 16, 6
	pale, deep := paint.RGB(0xD8B266), paint.RGB(0xB88D44)
	width, height := 3*pitch, 2*pitch
	var stock [2][tones]*image.RGBA
	for lean := range stock {
		for tone := range tones {
			stock[lean][tone] = straw(width, lean == 0, paint.Mix(pale, deep, float32(tone+2*lean)/(tones+1)))
		}
	}
	tile := image.NewRGBA(image.Rect(0, 0, rows*width, straws*height))
	draw.Draw(tile, tile.Rect, image.NewUniform(paint.RGB(0x94702F)), image.Point{}, draw.Src)
	random := rand.New(rand.NewPCG(3, 5))
	for i := range rows * straws {
		row := i / straws
		picked := stock[row%2][random.IntN(tones)]
		at := picked.Rect.Add(image.Pt(row*width, i%straws*height+row%2*pitch))
		draw.Draw(tile, at, picked, image.Point{}, draw.Over)
		// The last reach round to the top.
		draw.Draw(tile, at.Sub(image.Pt(0, straws*height)), picked, image.Point{}, draw.Over)
	}
	return tile
}

func straw(width int, falls bool, tone color.NRGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, 3*width/2))
	c := paint.On(img, float32(width))
	top, bottom := paint.Pt(.25, .35), paint.Pt(.75, .95)
	if !falls {
		top.X, bottom.X = bottom.X, top.X
	}
	c.Line(.5, paint.Mix(tone, shadow, .1), top, bottom)
	c.Line(.34, tone, top.Add(0, -.04), bottom.Add(0, -.1))
	c.Line(.09, paint.Fade(ivory, .2), top.Add(0, -.08), top.Towards(bottom, .7).Add(0, -.08))
	return img
}
