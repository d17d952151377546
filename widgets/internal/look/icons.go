package look

import (
	"image/color"

	"madang/widgets/internal/paint"
)

// Icon draws a symbol in the unit square.
type Icon func(c paint.Canvas, ink color.Color)

const iconStroke = 0.09

var pt = paint.Pt

// IconBack points left.
func IconBack(c paint.Canvas, ink color.Color) {
	c.Line(iconStroke, ink, pt(.64, .18), pt(.32, .5), pt(.64, .82))
}

// IconNext points right.
func IconNext(c paint.Canvas, ink color.Color) {
	c.Line(iconStroke, ink, pt(.36, .18), pt(.68, .5), pt(.36, .82))
}

// IconFarBack points left twice.
func IconFarBack(c paint.Canvas, ink color.Color) { twice(c, ink, IconBack) }

// IconFarNext points right twice.
func IconFarNext(c paint.Canvas, ink color.Color) { twice(c, ink, IconNext) }

func twice(c paint.Canvas, ink color.Color, icon Icon) {
	icon(c.Around(pt(.34, .5), .9), ink)
	icon(c.Around(pt(.66, .5), .9), ink)
}

// IconClose is a cross.
func IconClose(c paint.Canvas, ink color.Color) {
	c.Line(iconStroke, ink, pt(.24, .24), pt(.76, .76))
	c.Line(iconStroke, ink, pt(.76, .24), pt(.24, .76))
}

// IconAdd is a plus.
func IconAdd(c paint.Canvas, ink color.Color) {
	c.Line(iconStroke, ink, pt(.18, .5), pt(.82, .5))
	c.Line(iconStroke, ink, pt(.5, .18), pt(.5, .82))
}

// IconMenu is three dots.
func IconMenu(c paint.Canvas, ink color.Color) {
	for _, y := range []float32{.2, .5, .8} {
		c.Circle(pt(.5, y), .085, ink)
	}
}

// IconPlay is a triangle.
func IconPlay(c paint.Canvas, ink color.Color) { c.Regular(pt(.45, .5), .4, 0, 3, ink) }

// IconPause is two bars.
func IconPause(c paint.Canvas, ink color.Color) {
	c.Box(pt(.22, .18), .2, .64, .05, ink)
	c.Box(pt(.58, .18), .2, .64, .05, ink)
}

// IconSound is a loudspeaker that sounds.
func IconSound(c paint.Canvas, ink color.Color) {
	loudspeaker(c, ink)
	for _, radius := range []float32{.24, .44} {
		var wave []paint.Point
		for angle := float32(-.7); angle < .75; angle += .175 {
			wave = append(wave, pt(.46, .5).Polar(radius, angle))
		}
		c.Line(.075, ink, wave...)
	}
}

// IconMuted is a loudspeaker with a cross.
func IconMuted(c paint.Canvas, ink color.Color) {
	loudspeaker(c, ink)
	c.Line(.075, ink, pt(.66, .37), pt(.92, .63))
	c.Line(.075, ink, pt(.92, .37), pt(.66, .63))
}

func loudspeaker(c paint.Canvas, ink color.Color) {
	c.Polygon(ink, pt(.08, .36), pt(.26, .36), pt(.5, .16), pt(.5, .84), pt(.26, .64), pt(.08, .64))
}

// PlayOrPause returns the symbol of a button that stops what runs, and otherwise goes on.
func PlayOrPause(running bool) Icon {
	if running {
		return IconPause
	}
	return IconPlay
}
