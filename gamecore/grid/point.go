// Package grid has what games on square cells need: points, directions, maps
// of walls and shortest paths.
package grid

// Point is a cell. X grows to the right and Y downwards, both from 0.
type Point struct{ X, Y int }

// Step returns the next cell in a direction, or p itself for None.
func (p Point) Step(d Direction) Point {
	switch d {
	case Up:
		p.Y--
	case Right:
		p.X++
	case Down:
		p.Y++
	case Left:
		p.X--
	}
	return p
}

// Distance returns the number of steps between two cells if no wall is in the way.
func (p Point) Distance(q Point) int {
	return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y)
}
