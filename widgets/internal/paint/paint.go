// Package paint draws smooth shapes into an image. Fyne repaints every object
// on every frame and cannot rotate one, so art is painted into a single picture.
package paint

import (
	"image"
	"image/color"
	"math"
)

// Canvas maps its own units onto an image.
type Canvas struct {
	image  *image.RGBA
	origin Point
	scale  float32
	// right is the direction of the canvas's x axis on the image.
	right Point
}

// On returns a canvas on which one unit is scale pixels.
func On(img *image.RGBA, scale float32) Canvas {
	return Canvas{image: img, scale: scale, right: Pt(1, 0)}
}

// Within returns a canvas whose unit square is the square of that side at corner.
func (c Canvas) Within(corner Point, side float32) Canvas {
	c.origin = c.pixel(corner)
	c.scale *= side
	return c
}

// Around returns a canvas whose unit square is centred on a point.
func (c Canvas) Around(centre Point, side float32) Canvas {
	return c.Within(centre.Add(-side/2, -side/2), side)
}

// Turned returns the canvas turned clockwise about a point, by an angle in radians.
func (c Canvas) Turned(pivot Point, angle float32) Canvas {
	before := c.pixel(pivot)
	c.right = Point{}.Polar(1, Point{}.Heading(c.right)+angle)
	after := c.pixel(pivot)
	c.origin = c.origin.Add(before.X-after.X, before.Y-after.Y)
	return c
}

// Scale returns how many pixels one unit is.
func (c Canvas) Scale() float32 { return c.scale }

func (c Canvas) pixel(p Point) Point {
	return c.origin.Add((p.X*c.right.X-p.Y*c.right.Y)*c.scale, (p.X*c.right.Y+p.Y*c.right.X)*c.scale)
}

// place returns the point of the canvas at the middle of a pixel.
func (c Canvas) place(x, y int) Point {
	dx, dy := (float32(x)+.5-c.origin.X)/c.scale, (float32(y)+.5-c.origin.Y)/c.scale
	return Pt(dx*c.right.X+dy*c.right.Y, dy*c.right.X-dx*c.right.Y)
}

// Circle fills a circle.
func (c Canvas) Circle(centre Point, radius float32, fill color.Color) {
	c.fill(fill, c.arc(nil, centre, radius, 0, 2*math.Pi))
}

// Ring strokes a circle, with radius running along the middle of the stroke.
func (c Canvas) Ring(centre Point, radius, width float32, stroke color.Color) {
	c.fill(stroke, c.arc(nil, centre, radius+width/2, 0, 2*math.Pi), c.arc(nil, centre, radius-width/2, 2*math.Pi, 0))
}

// Line strokes a line with round ends and joints through the points.
func (c Canvas) Line(width float32, stroke color.Color, points ...Point) {
	c.fill(stroke, c.capsules(nil, width, points)...)
}

func (c Canvas) capsules(outlines [][]Point, width float32, points []Point) [][]Point {
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		side := from.Heading(to) + math.Pi/2
		capsule := c.arc(nil, from, width/2, side, side+math.Pi)
		outlines = append(outlines, c.arc(capsule, to, width/2, side+math.Pi, side+2*math.Pi))
	}
	return outlines
}

// Box fills a rectangle with round corners.
func (c Canvas) Box(corner Point, width, height, radius float32, fill color.Color) {
	c.fill(fill, c.Outline(Rect{corner, corner.Add(width, height)}, radius))
}

// Outline returns the outline of a rectangle with round corners.
func (c Canvas) Outline(box Rect, radius float32) []Point {
	r := min(radius, box.Width()/2, box.Height()/2)
	var outline []Point
	for i, centre := range box.Inset(r).corners() {
		start := float32(i+2) * math.Pi / 2
		outline = c.arc(outline, centre, r, start, start+math.Pi/2)
	}
	return outline
}

// Swell returns the outline that runs at a distance round a shape, whose corners go clockwise.
func (c Canvas) Swell(distance float32, corners ...Point) (outline []Point) {
	for i, corner := range corners {
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		from, to := before.Heading(corner)-math.Pi/2, corner.Heading(after)-math.Pi/2
		turn := float32(math.Remainder(float64(to-from), 2*math.Pi))
		outline = c.arc(outline, corner, distance, from, from+turn)
	}
	return outline
}

// Arc returns the points of an arc between two angles.
func (c Canvas) Arc(centre Point, radius, from, to float32) []Point {
	return c.arc(nil, centre, radius, from, to)
}

// Polygon fills the shape with those corners.
func (c Canvas) Polygon(fill color.Color, corners ...Point) { c.fill(fill, corners) }

// Regular fills a regular polygon whose first corner lies at an angle from the centre.
func (c Canvas) Regular(centre Point, radius, angle float32, sides int, fill color.Color) {
	c.fill(fill, Corners(centre, radius, angle, sides))
}

// Corners returns those of a regular polygon, clockwise from the one at an angle from the centre.
func Corners(centre Point, radius, angle float32, sides int) []Point {
	corners := make([]Point, sides)
	for i := range corners {
		corners[i] = centre.Polar(radius, angle+2*math.Pi*float32(i)/float32(sides))
	}
	return corners
}

// Star fills an upright star of five points.
func (c Canvas) Star(centre Point, radius float32, fill color.Color) {
	corners := make([]Point, 10)
	for i := range corners {
		corners[i] = centre.Polar(radius*(1-0.54*float32(i%2)), math.Pi*(float32(i)/5-0.5))
	}
	c.fill(fill, corners)
}

// arc appends an arc, in as many pieces as it takes to look round at this scale.
func (c Canvas) arc(outline []Point, centre Point, radius, from, to float32) []Point {
	pieces := 1 + int(math.Abs(float64(to-from))*2*math.Sqrt(float64(max(0, radius*c.scale))))
	for i := range pieces + 1 {
		outline = append(outline, centre.Polar(radius, from+(to-from)*float32(i)/float32(pieces)))
	}
	return outline
}
