package podium

import (
	"image/color"
	"math"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
)

// Scraps is how many pieces of confetti there are.
const Scraps = 72

// Scrap paints one piece of confetti. Half are in the colour of the winner's seat.
func Scrap(c paint.Canvas, number int, winner int) {
	top, middle := stepColours[winner%len(stepColours)], paint.Pt(.5, .5)
	colours := []color.NRGBA{top, gold, paint.Mix(top, ivory, .35), ivory, top, paint.RGB(0xF08A9B), gold}
	colour := colours[number%len(colours)]
	c = c.Turned(middle, float32(number))
	switch number % 3 {
	case 0:
		c.Star(middle, .5, colour)
	case 1:
		c.Box(paint.Pt(.1, .3), .8, .4, .04, colour)
	default:
		c.Line(.17, colour, append(c.Arc(paint.Pt(.32, .5), .18, math.Pi, 2*math.Pi),
			c.Arc(paint.Pt(.68, .5), .18, math.Pi, 0)...)...)
	}
}

// ScrapAt returns where a piece of confetti is, in fractions of the sky that it falls through, and how far it
// is turned to the eye, from 0 to 1. It is shot from a bottom corner, and starts and ends below the sky.
func ScrapAt(number int, progress float32) (at paint.Point, open float32) {
	random := rand.New(rand.NewPCG(uint64(number), 11))
	start := .3 * random.Float32() * float32(number%2)
	life := clock.Phase(progress, start, 1-.15*random.Float32())
	cannon, peak := paint.Pt(float32(number/2%2), 1.05), paint.Pt(.04+.92*random.Float32(), .55*random.Float32())
	rest := 1 - clock.Phase(life, 0, .3)
	at = peak.Towards(cannon, rest*rest*rest)
	fallen := clock.Phase(life, .18, 1)
	at.Y += (cannon.Y - peak.Y) * fallen * (.4 + .6*fallen)
	sway := paint.Point{}.Polar(1, 9*life+float32(number))
	at.X += .025 * sway.Y * fallen
	return at, .3 + .7*max(sway.X, -sway.X)
}

// Confetti is a shower of scraps over the size of its Layer.
type Confetti struct {
	Layer  *fyne.Container
	winner int
}

// NewConfetti returns a shower in the colour of a winner's seat, which is empty until it is shown.
func NewConfetti(winner int) *Confetti { return &Confetti{container.NewWithoutLayout(), winner} }

// Show places the scraps at a moment of the shower, from 0 to 1.
func (f *Confetti) Show(progress float64) {
	for number := len(f.Layer.Objects); number < Scraps; number++ {
		f.Layer.Add(controls.NewPicture(func(c paint.Canvas) { Scrap(c, number, f.winner) }))
	}
	size := f.Layer.Size()
	for number, scrap := range f.Layer.Objects {
		at, _ := ScrapAt(number, float32(progress))
		side := min(size.Width, size.Height) * (.04 + .008*float32(number%4))
		layout.Place(scrap, at.X*(size.Width-side), at.Y*(size.Height-side), side, side)
		layout.SetVisible(scrap, at.Y < 1)
	}
}
