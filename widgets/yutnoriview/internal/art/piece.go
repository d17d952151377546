package art

import (
	"image/color"
	"math"
	"strconv"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/paint"
)

// Lacquer is a side's colours.
type Lacquer struct {
	// Top and Edge are those of its pieces.
	Top, Edge color.NRGBA
	// Banner is for a ground on which Lettering can be read.
	Banner, Lettering color.NRGBA
}

// Lacquers holds blue, red, green and yellow, by seat.
var Lacquers = [yutnori.MaxSides]Lacquer{
	{paint.RGB(0x2E6FBA), paint.RGB(0x1B4679), paint.RGB(0x2A68B0), white},
	{paint.RGB(0xD0402F), paint.RGB(0x8A2318), paint.RGB(0xC23A2B), white},
	{paint.RGB(0x2F9160), paint.RGB(0x1B5A3A), paint.RGB(0x267D52), white},
	{paint.RGB(0xE0A016), paint.RGB(0x8F5F06), paint.RGB(0xEDB22E), Ink},
}

// PileSide is the side of the square that Pile paints in, in radii of a piece.
const PileSide = 4.2

// thickness is that of a piece, in its radii.
const thickness = .24

// outlineOf returns a side's shape, of about the unit circle's size, so that colour is never the only sign.
func outlineOf(c paint.Canvas, seat uint8, inset float32) []paint.Point {
	var origin paint.Point
	switch seat {
	case 0:
		return c.Arc(origin, 1-inset, 0, 2*math.Pi)
	case 1:
		return c.Outline(paint.Centred(origin, 1.84, 1.84).Inset(inset), .44-inset)
	case 2:
		return c.Swell(.2-inset, paint.Corners(origin, .9, 0, 6)...)
	default:
		return c.Swell(.22-inset, paint.Corners(paint.Pt(0, .05), .9, -math.Pi/2, 5)...)
	}
}

// Piece paints one piece that fills the unit square.
func Piece(c paint.Canvas, seat uint8) { pile(c.Within(paint.Pt(.49, .43), .39), seat, 1) }

// Pile paints so many pieces on top of each other, the lowest on the middle of the unit square.
func Pile(c paint.Canvas, seat uint8, count int) {
	pile(c.Within(middle.Add(0, -thickness/2/PileSide), 1/PileSide), seat, count)
}

// PileBounds holds all that Pile paints, and with no count all that Ghost does. Every pile has the same foot.
func PileBounds(count int) paint.Rect {
	radii := paint.Rect{Min: paint.Pt(-1.16, -1.2), Max: paint.Pt(1.3, 1.36)}
	if count > 1 {
		radii.Min.Y -= riseOf(count) * float32(count-1)
		radii.Max.X += .16 // for the badge
	}
	return paint.Rect{
		Min: middle.Add(radii.Min.X/PileSide, radii.Min.Y/PileSide),
		Max: middle.Add(radii.Max.X/PileSide, radii.Max.Y/PileSide),
	}
}

// riseOf returns how far each of so many pieces stands above the one under it, in radii.
func riseOf(count int) float32 { return min(.36, .93/float32(max(1, count-1))) }

// TumblingSide is the side of the square that Tumbling paints in, in radii of a piece.
const TumblingSide = 2.8

// Tumbling paints a piece in the air, with no shadow.
func Tumbling(c paint.Canvas, seat uint8, angle float32) {
	lacquered(c.Turned(middle, angle).Within(middle, 1/TumblingSide), seat)
}

// Ghost paints where a piece would stand, as large as Pile does.
func Ghost(c paint.Canvas, seat uint8) {
	c = c.Within(middle, .86/PileSide)
	c.Polygon(paint.Mix(Lacquers[seat].Top, Ivory, .62), outlineOf(c, seat, 0)...)
	c.Around(paint.Pt(0, .03), 1.44).Silhouette(cast.Figure("emblem"), Ivory)
}

func pile(c paint.Canvas, seat uint8, count int) {
	c.Shadow(paint.Centred(paint.Pt(.08, .3), 1.96, 1.9), .9, .2, paint.Fade(shadow, .42))
	rise := riseOf(count)
	for i := range count {
		lacquered(c.Within(paint.Pt(0, -rise*float32(i)), 1), seat)
	}
	if count > 1 {
		badge := paint.Pt(.92, -.52-rise*float32(count-1))
		c.Circle(badge, .5, Ivory)
		c.Circle(badge, .43, Ink)
		c.Write(paint.Spell(strconv.Itoa(count)), badge, .68, white)
	}
}

// lacquered paints a piece whose top is the unit circle.
func lacquered(c paint.Canvas, seat uint8) {
	lacquer, outline := Lacquers[seat], outlineOf(c, seat, 0)
	for _, depth := range []float32{thickness, thickness / 2} {
		c.Within(paint.Pt(0, depth), 1).Polygon(lacquer.Edge, outline...)
	}
	c.Polygon(paint.RGB(0xFFF6E4), outline...)
	gloss := paint.Gradient(paint.Pt(-.6, -1), paint.Pt(.1, .25), paint.Mix(lacquer.Top, white, .36), lacquer.Top)
	c.Shade(gloss, outlineOf(c, seat, .085)...)
	c.Around(paint.Pt(.02, .09), 1.44).Silhouette(cast.Figure("emblem"), paint.Fade(lacquer.Edge, .6))
	c.Around(paint.Pt(0, .03), 1.44).Figure(cast.Figure("emblem"))
}

// Star paints the gold star of a finished piece.
func Star(c paint.Canvas) {
	centre := paint.Pt(.5, .52)
	c.Star(centre.Add(0, .05), .5, paint.RGB(0x9A6508))
	c.Star(centre, .5, paint.RGB(0xE0A016))
	c.Star(centre.Add(0, -.01), .33, paint.RGB(0xFFD35C))
}

// Medal paints a winner's piece on a burst of gold.
func Medal(c paint.Canvas, seat uint8) {
	Impact(c)
	Piece(c.Around(middle.Add(0, .02), .62), seat)
}
