package yutnoriview

import (
	"math"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

var (
	middle = paint.Pt(.5, .5)
	ivory  = paint.RGB(0xFFFCF5)
)

// pieceArt draws a side's piece. Each has a shape, so colour is never the only sign.
func pieceArt(seat uint8) controls.Art {
	return func(c paint.Canvas) {
		c.Circle(middle, .49, ivory)
		c.Circle(middle, .44, look.SideFill[seat])
		switch seat {
		case 0:
			c.Circle(middle, .17, ivory)
		case 1:
			c.Regular(middle.Add(0, .02), .26, -math.Pi/2, 3, ivory)
		case 2:
			c.Regular(middle, .25, math.Pi/4, 4, ivory)
		default:
			c.Regular(middle, .26, 0, 4, paint.RGB(0x2B2622))
		}
	}
}

func drawBoard(c paint.Canvas) {
	p := look.Colours()
	ink := paint.Mix(p.Board, p.SoftInk, 0.7)
	c.Box(paint.Pt(0, 0), 1, 1, 0.05, p.Board)
	for _, track := range tracks {
		for i := 1; i < len(track); i++ { // piece by piece, as a long diagonal would cost its whole square
			c.Line(0.005, ink, places[track[i-1]], places[track[i]])
		}
		arrows := []int{0, 2}
		if len(track) > 6 {
			arrows = []int{1, 4}
		}
		for _, i := range arrows {
			from, to := places[track[i]], places[track[i+1]]
			gap := from.Distance(to) - radiusOf(track[i]) - radiusOf(track[i+1])
			c.Regular(from.Polar(radiusOf(track[i])+gap/2-0.003, from.Heading(to)), 0.017, from.Heading(to), 3, ink)
		}
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		at, radius := places[station], radiusOf(station)
		c.Circle(at, radius, p.SoftInk)
		c.Circle(at, radius-0.004, p.Card)
		if radius == largeRadius && station != yutnori.Home {
			c.Ring(at, radius*0.74, 0.003, paint.Mix(p.Card, p.SoftInk, 0.5))
		}
	}
}

func drawPieceAt(c paint.Canvas, seat uint8, station yutnori.Station) {
	pieceArt(seat)(c.Around(places[station], 0.17))
}

func (*game) Art(c paint.Canvas) {
	drawBoard(c)
	drawPieceAt(c, 0, yutnori.Centre)
	drawPieceAt(c, 1, 7)
}

func goalArt(c paint.Canvas) {
	c.Circle(middle, .49, look.Colours().Card)
	c.Star(middle.Add(0, .02), .38, look.Colours().Glow)
}

func computerArt(c paint.Canvas) {
	p := look.Colours()
	c.Box(paint.Pt(0, .1), 1, .66, .12, p.SoftInk)
	c.Box(paint.Pt(.12, .22), .76, .42, .04, p.Card)
	c.Line(.12, p.SoftInk, paint.Pt(.3, .9), paint.Pt(.7, .9))
}
