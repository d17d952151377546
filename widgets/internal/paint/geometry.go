package paint

import "math"

// Point is a place on a Canvas.
type Point struct{ X, Y float32 }

// Pt returns a Point.
func Pt(x, y float32) Point { return Point{x, y} }

// Add returns p moved by (dx, dy).
func (p Point) Add(dx, dy float32) Point { return Point{p.X + dx, p.Y + dy} }

// Towards returns the point that lies a fraction of the way from p to q.
func (p Point) Towards(q Point, fraction float32) Point {
	return Point{p.X + (q.X-p.X)*fraction, p.Y + (q.Y-p.Y)*fraction}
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

// Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Centred returns the rectangle of a size around a point.
func Centred(centre Point, width, height float32) Rect {
	return Rect{centre.Add(-width/2, -height/2), centre.Add(width/2, height/2)}
}

// Width returns the rectangle's width.
func (r Rect) Width() float32 { return r.Max.X - r.Min.X }

// Height returns the rectangle's height.
func (r Rect) Height() float32 { return r.Max.Y - r.Min.Y }

// At returns the point at fractions of the rectangle's width and height.
func (r Rect) At(x, y float32) Point { return r.Min.Add(x*r.Width(), y*r.Height()) }

// Centre returns the rectangle's middle.
func (r Rect) Centre() Point { return r.At(.5, .5) }

// Inset returns the rectangle with each edge moved inwards.
func (r Rect) Inset(by float32) Rect { return Rect{r.Min.Add(by, by), r.Max.Add(-by, -by)} }

// From returns the box as measured from another origin.
func (r Rect) From(origin Point) Rect {
	return Rect{r.Min.Add(-origin.X, -origin.Y), r.Max.Add(-origin.X, -origin.Y)}
}

// Holds tells whether a point is in the rectangle.
func (r Rect) Holds(p Point) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	return Rect{Pt(min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)), Pt(max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y))}
}

// Overlap returns the area that two rectangles have in common.
func (r Rect) Overlap(s Rect) float32 {
	return max(0, min(r.Max.X, s.Max.X)-max(r.Min.X, s.Min.X)) * max(0, min(r.Max.Y, s.Max.Y)-max(r.Min.Y, s.Min.Y))
}

// corners go clockwise from the top left.
func (r Rect) corners() []Point {
	return []Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}
