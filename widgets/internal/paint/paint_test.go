package paint

import (
	"image"
	"image/color"
	"math"
	"testing"
)

var red = RGB(0xFF0000)

func painted(side int, draw func(Canvas)) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	draw(On(img, float32(side)))
	return img
}

// area returns the fraction of an image that is covered.
func area(img *image.RGBA) (covered float64) {
	for i := 3; i < len(img.Pix); i += 4 {
		covered += float64(img.Pix[i]) / 0xff
	}
	return covered / float64(len(img.Pix)/4)
}

func TestShapesCoverTheirArea(t *testing.T) {
	tile := painted(7, func(c Canvas) { c.Box(Pt(-1, -1), 3, 3, 0, red) })
	figure, err := ParseSVG([]byte(`<svg viewBox="10 10 20 20"><path d="M10 20H30" stroke="red" stroke-width="4"/></svg>`))
	if err != nil {
		t.Fatal(err)
	}
	const rounded = .64 - (4-math.Pi)*.04
	for name, shape := range map[string]struct {
		draw func(Canvas)
		area float64
	}{
		"circle":      {func(c Canvas) { c.Circle(Pt(.5, .5), .4, red) }, math.Pi * .16},
		"half out":    {func(c Canvas) { c.Circle(Pt(0, .5), .4, red) }, math.Pi * .08},
		"translucent": {func(c Canvas) { c.Box(Pt(0, 0), 1, 1, 0, Fade(red, .5)) }, .5},
		"turned":      {func(c Canvas) { c.Turned(Pt(.5, .5), 1).Box(Pt(.2, .2), .6, .6, 0, red) }, .36},
		"swollen":     {func(c Canvas) { c.Polygon(red, c.Swell(.2, Rect{Pt(.3, .3), Pt(.7, .7)}.corners()...)...) }, rounded},
		"paved":       {func(c Canvas) { c.Pave(tile, Rect{Pt(.1, .1), Pt(.9, .9)}, .2) }, rounded},
		"stroked SVG": {func(c Canvas) { c.Figure(figure) }, .2},
	} {
		for _, side := range []int{40, 700} { // within one band, and over many
			if got := area(painted(side, shape.draw)); math.Abs(got-shape.area) > .005 {
				t.Errorf("%s at %d pixels covers %.3f, want %.3f", name, side, got, shape.area)
			}
		}
	}
}

func TestAShaderIsAskedInTheCanvassOwnUnits(t *testing.T) {
	img := painted(100, func(c Canvas) {
		c.Turned(Pt(.5, .5), math.Pi/2).Shade(Gradient(Pt(.4, 0), Pt(.6, 0), red, RGB(0x0000FF)), Rect{Max: Pt(1, 1)}.corners()...)
	})
	if top, bottom := img.RGBAAt(80, 20), img.RGBAAt(80, 80); top != (color.RGBA{R: 0xff, A: 0xff}) || bottom != (color.RGBA{B: 0xff, A: 0xff}) {
		t.Errorf("a quarter turn gave %v above %v, want red above blue", top, bottom)
	}
}

func TestAHaloSurroundsItsLetters(t *testing.T) {
	word := Spell("윷!")
	letters := painted(100, func(c Canvas) { c.Write(word, Pt(.5, .5), .5, red) })
	both := painted(100, func(c Canvas) {
		c.Halo(word, Pt(.5, .5), .5, .1, RGB(0xFFFFFF))
		c.Write(word, Pt(.5, .5), .5, red)
	})
	if area(letters) < .05 {
		t.Fatalf("the letters cover %.3f", area(letters))
	}
	for y := range 100 {
		for x := range 100 {
			for _, near := range []image.Point{{-3, 0}, {3, 0}, {0, -3}, {0, 3}} {
				if letters.RGBAAt(x, y).A == 0xff && both.RGBAAt(x+near.X, y+near.Y).A < 0xf0 {
					t.Fatalf("the halo has a gap beside (%d, %d)", x, y)
				}
			}
		}
	}
}
