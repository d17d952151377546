package art

import (
	"image/color"
	"math"
	"slices"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/paint"
)

// The colours of the marks.
var (
	Water = paint.RGB(0x1F6FA8)
	Rose  = paint.RGB(0xB5305A)
	Grass = paint.RGB(0x2E7D4A)
	Plum  = paint.RGB(0x6B3FA0)
)

// MarkAt returns the canvas on which a mark covers a station of the board.
func MarkAt(board paint.Canvas, station yutnori.Station) paint.Canvas {
	return board.Around(places[station], 2*Radius(station)+.018)
}

func disc(c paint.Canvas, colour color.NRGBA) {
	c.Circle(middle, .5, colour)
	c.Circle(middle, .43, paint.Mix(colour, white, .7))
}

// Pit paints a pool with a splash.
func Pit(c paint.Canvas) {
	disc(c, Water)
	for _, y := range []float32{.56, .71} {
		c.Line(.065, Water, slices.Concat(c.Arc(paint.Pt(.39, y-.08), .13, .85*math.Pi, .15*math.Pi),
			c.Arc(paint.Pt(.61, y-.08), .13, .85*math.Pi, .15*math.Pi))...)
	}
	for _, drop := range []paint.Point{{X: .33, Y: .37}, {X: .5, Y: .27}, {X: .67, Y: .37}} {
		c.Circle(drop, .06, Water)
	}
}

// Twin paints the sign of one more piece.
func Twin(c paint.Canvas) {
	disc(c, Rose)
	c.Write(paint.Spell("+1"), middle, .52, Rose)
}

// Jump paints an arrow that points at an angle.
func Jump(c paint.Canvas, angle float32) {
	disc(c, Grass)
	c = c.Turned(middle, angle)
	c.Line(.12, Grass, paint.Pt(.26, .5), paint.Pt(.55, .5))
	c.Regular(paint.Pt(.59, .5), .23, 0, 3, Grass)
}

// JumpTrail paints the dots from a jump to where it leads, and returns their angle.
func JumpTrail(board paint.Canvas, start, target yutnori.Station) (angle float32) {
	const pitch = .026
	from, to := places[start], places[target]
	angle = from.Heading(to)
	end := from.Distance(to) - Radius(target) - .02
	for along := Radius(start) + pitch; along < end-pitch/2; along += pitch {
		board.Circle(from.Polar(along, angle), .0065, Grass)
	}
	board.Regular(from.Polar(end, angle), .021, angle, 3, Grass)
	return angle
}

// Mission paints the sign of something to do.
func Mission(c paint.Canvas) {
	disc(c, Plum)
	c.Write(paint.Spell("!"), middle, .7, Plum)
}
