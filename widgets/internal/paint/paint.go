// Package paint draws smooth shapes into an image. Fyne repaints every object
// on every frame and cannot rotate one, so art is painted into a single picture.
package paint

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Point is a place on a Canvas.
type Point struct{ X, Y float32 }

// Pt returns a Point.
func Pt(x, y float32) Point { return Point{x, y} }

// Add returns p moved by (dx, dy).
func (p Point) Add(dx, dy float32) Point { return Point{p.X + dx, p.Y + dy} }

// Towards returns the point that lies a share of the way from p to q.
func (p Point) Towards(q Point, share float32) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}

// Distance returns how far q is from p.
func (p Point) Distance(q Point) float32 {
	return float32(math.Hypot(float64(q.X-p.X), float64(q.Y-p.Y)))
}

// Heading returns the angle from p to q, in radians, clockwise from the right.
func (p Point) Heading(q Point) float32 {
	return float32(math.Atan2(float64(q.Y-p.Y), float64(q.X-p.X)))
}

// Polar returns the point at a distance and an angle from p.
func (p Point) Polar(distance, angle float32) Point {
	sin, cos := math.Sincos(float64(angle))
	return p.Add(distance*float32(cos), distance*float32(sin))
}

// Canvas maps its own units onto an image.
type Canvas struct {
	image      *image.RGBA
	rasterizer *vector.Rasterizer
	origin     Point
	scale      float32
}

// On returns a canvas on which one unit is scale pixels.
func On(img *image.RGBA, scale float32) Canvas {
	return Canvas{image: img, rasterizer: &vector.Rasterizer{}, scale: scale}
}

// Within returns a canvas whose unit square is the square of that side at corner.
func (c Canvas) Within(corner Point, side float32) Canvas {
	c.origin, c.scale = c.pixel(corner), c.scale*side
	return c
}

// Around returns a canvas whose unit square is centred on a point.
func (c Canvas) Around(centre Point, side float32) Canvas {
	return c.Within(centre.Add(-side/2, -side/2), side)
}

func (c Canvas) pixel(p Point) Point { return c.origin.Add(p.X*c.scale, p.Y*c.scale) }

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
	var capsules [][]Point
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		side := from.Heading(to) + math.Pi/2
		capsule := c.arc(nil, from, width/2, side, side+math.Pi)
		capsules = append(capsules, c.arc(capsule, to, width/2, side+math.Pi, side+2*math.Pi))
	}
	c.fill(stroke, capsules...)
}

// Box fills a rectangle with round corners.
func (c Canvas) Box(corner Point, width, height, radius float32, fill color.Color) {
	r := min(radius, width/2, height/2)
	var outline []Point
	for i, centre := range []Point{{width - r, height - r}, {r, height - r}, {r, r}, {width - r, r}} {
		start := float32(i) * math.Pi / 2
		outline = c.arc(outline, corner.Add(centre.X, centre.Y), r, start, start+math.Pi/2)
	}
	c.fill(fill, outline)
}

// Polygon fills the shape with those corners.
func (c Canvas) Polygon(fill color.Color, corners ...Point) { c.fill(fill, corners) }

// Regular fills a regular polygon whose first corner lies at an angle from the centre.
func (c Canvas) Regular(centre Point, radius, angle float32, sides int, fill color.Color) {
	corners := make([]Point, sides)
	for i := range corners {
		corners[i] = centre.Polar(radius, angle+2*math.Pi*float32(i)/float32(sides))
	}
	c.fill(fill, corners)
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

// fill rasterises only the outlines' bounding box: the cost is in the area.
func (c Canvas) fill(fill color.Color, outlines ...[]Point) {
	var box image.Rectangle
	for _, point := range slices.Concat(outlines...) {
		p := c.pixel(point)
		box = box.Union(image.Rect(int(p.X)-1, int(p.Y)-1, int(p.X)+1, int(p.Y)+1))
	}
	if box = box.Intersect(c.image.Rect); box.Empty() {
		return
	}
	c.rasterizer.Reset(box.Dx(), box.Dy())
	for _, outline := range outlines {
		for i, point := range outline {
			p := c.pixel(point).Add(-float32(box.Min.X), -float32(box.Min.Y))
			if i == 0 {
				c.rasterizer.MoveTo(p.X, p.Y)
			} else {
				c.rasterizer.LineTo(p.X, p.Y)
			}
		}
		c.rasterizer.ClosePath()
	}
	c.rasterizer.Draw(c.image, box, image.NewUniform(fill), image.Point{})
}
