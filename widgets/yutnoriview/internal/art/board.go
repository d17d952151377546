package art

import (
	"math"
	"slices"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/paint"
)

// Board paints the paper board, with a word on its start.
func Board(c paint.Canvas, start string) {
	courtyard.Paper(c, func(c paint.Canvas) { drawCourse(c, start) })
}

func drawCourse(c paint.Canvas, start string) {
	for _, at := range []paint.Point{{X: .5, Y: .235}, {X: .235, Y: .5}, {X: .765, Y: .5}, {X: .5, Y: .765}} {
		cloud(c.Within(at, 1.0/370))
	}
	for _, track := range tracks {
		drawTrack(c, track)
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		drawStation(c, station)
	}
	word := paint.Spell(start)
	c.Write(word, places[yutnori.Home], min(.04, .086/word.Width), white)
}

func cloud(c paint.Canvas) {
	const turn = 2 * math.Pi
	ink := paint.RGB(0xD8BF8E)
	c.Line(1.8, ink, slices.Concat(
		c.Arc(paint.Pt(-17, 2), 5, .25*turn, .76*turn),
		c.Arc(paint.Pt(-9, -2), 7.5, .52*turn, .85*turn),
		c.Arc(paint.Pt(4.5, -3), 10.3, .6*turn, .96*turn),
		c.Arc(paint.Pt(16, .6), 6.4, .72*turn, 1.25*turn),
		[]paint.Point{{X: -17, Y: 7}})...)
	c.Line(1.8, ink, c.Arc(paint.Pt(-2, 0), 4, .45*turn, 1.05*turn)...)
}

func drawTrack(c paint.Canvas, track []yutnori.Station) {
	for i := 1; i < len(track); i++ { // piece by piece, as a long diagonal would cost its whole square
		c.Line(.0066, sepia, places[track[i-1]], places[track[i]])
	}
	arrows := []int{0}
	if len(track) > 6 {
		arrows = []int{1, 4}
	}
	for _, i := range arrows {
		from, to := places[track[i]], places[track[i+1]]
		gap := from.Distance(to) - Radius(track[i]) - Radius(track[i+1])
		c.Regular(from.Polar(Radius(track[i])+gap/2-.003, from.Heading(to)), .019, from.Heading(to), 3, sepia)
	}
}

func drawStation(c paint.Canvas, station yutnori.Station) {
	at, radius := places[station], Radius(station)
	c.Circle(at, radius+.003, sepia)
	c.Circle(at, radius-.003, Ivory)
	switch inside := c.Within(at, radius); {
	case station == yutnori.Home:
		inside.Circle(paint.Point{}, .88, Vermilion)
	case station == yutnori.Centre:
		taegeuk(inside)
	case IsLarge(station):
		flower(inside)
	}
}

// taegeuk paints the three-coloured swirl around the origin.
func taegeuk(c paint.Canvas) {
	const radius, third = .78, 2 * math.Pi / 3
	var origin paint.Point
	c.Circle(origin, radius, paint.RGB(0xE7B53B))
	for i, colour := range []uint32{0xC8473A, 0x3F72AE} {
		c.Turned(origin, third*float32(i)).Polygon(paint.RGB(colour), slices.Concat(
			c.Arc(paint.Pt(0, -radius/2), radius/2, math.Pi/2, 3*math.Pi/2),
			c.Arc(origin, radius, -math.Pi/2, third-math.Pi/2),
			c.Arc(origin.Polar(radius/2, third-math.Pi/2), radius/2, third-math.Pi/2, third-3*math.Pi/2))...)
	}
}

// flower paints a chrysanthemum around the origin.
func flower(c paint.Canvas) {
	const petals = 8
	var origin paint.Point
	petal := c.Arc(origin, .3, 0, 2*math.Pi)
	for i, p := range petal {
		petal[i] = paint.Pt(p.X+.49, p.Y*.52)
	}
	for i := range petals {
		c.Turned(origin, 2*math.Pi*float32(i)/petals).Polygon(paint.RGB(0xD9A441), petal...)
	}
	c.Circle(origin, .14, Vermilion)
}
