package grid

import "slices"

// Unreachable is the distance of a cell that no path leads to.
const Unreachable = -1

// Map is a rectangle of cells, each open or a wall.
type Map struct {
	width, height int
	// open has a ring of walls around the rectangle, so that a search needs no
	// test for the edge.
	open []bool
}

// NewMap returns a map without walls.
func NewMap(width, height int) *Map {
	m := &Map{width, height, make([]bool, (width+2)*(height+2))}
	for y := range height {
		for x := range width {
			m.SetWall(Point{x, y}, false)
		}
	}
	return m
}

// Clone returns a separate copy.
func (m *Map) Clone() *Map { return &Map{m.width, m.height, slices.Clone(m.open)} }

// Contains reports whether a cell is inside the rectangle.
func (m *Map) Contains(p Point) bool {
	return 0 <= p.X && p.X < m.width && 0 <= p.Y && p.Y < m.height
}

// Size returns the number of columns and rows.
func (m *Map) Size() (width, height int) { return m.width, m.height }

// Open reports whether a cell is inside the rectangle and not a wall.
func (m *Map) Open(p Point) bool { return m.Contains(p) && m.open[m.index(p)] }

// SetWall builds or removes the wall on a cell, which must be inside the rectangle.
func (m *Map) SetWall(p Point, wall bool) { m.open[m.index(p)] = !wall }

func (m *Map) index(p Point) int { return (p.Y+1)*(m.width+2) + p.X + 1 }

// offsets are what a step in each of Directions adds to an index.
func (m *Map) offsets() [4]int { return [...]int{-m.width - 2, 1, m.width + 2, -1} }

// Distances holds the length of the shortest path from every cell to one goal.
type Distances struct {
	of    *Map
	steps []int32
}

// DistancesTo searches breadth first from a goal, which must be open. Later
// changes to the map do not change the result.
func (m *Map) DistancesTo(goal Point) Distances {
	steps := slices.Repeat([]int32{Unreachable}, len(m.open))
	steps[m.index(goal)] = 0
	queue := append(make([]int32, 0, len(m.open)), int32(m.index(goal)))
	for i := 0; i < len(queue); i++ {
		cell := int(queue[i])
		for _, offset := range m.offsets() {
			if next := cell + offset; m.open[next] && steps[next] == Unreachable {
				steps[next] = steps[cell] + 1
				queue = append(queue, int32(next))
			}
		}
	}
	return Distances{m, steps}
}

// From returns the number of steps from a cell to the goal, or Unreachable.
func (d Distances) From(p Point) int {
	if !d.of.Contains(p) {
		return Unreachable
	}
	return int(d.steps[d.of.index(p)])
}
