package art

import (
	"slices"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/paint"
)

// Sketch draws a thumbnail of the board with one route on it.
func Sketch(c paint.Canvas, seat uint8, from yutnori.Station, route []yutnori.Station) {
	c.Box(paint.Point{}, 1, 1, .16, Ivory)
	c = c.Around(middle, .94)
	faint := paint.Mix(Ivory, sepia, .3)
	c.Line(.03, faint, Place(yutnori.Home), Place(5), Place(10), Place(15), Place(yutnori.Home), Place(10))
	c.Line(.03, faint, Place(5), Place(15))
	points := []paint.Point{Place(from)}
	for _, station := range route {
		points = append(points, Place(station))
	}
	colour, end := Lacquers[seat].Top, points[len(points)-1]
	c.Line(.08, colour, points...)
	c.Circle(points[0], .065, Ink)
	if slices.Contains(route, yutnori.Finished) {
		c.Star(end, .17, Gold)
	} else {
		c.Circle(end, .11, colour)
	}
}
