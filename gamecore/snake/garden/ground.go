package garden

import (
	"strings"

	"madang/gamecore/grid"
)

// Thing is what stands on a cell, by its sign in a map.
type Thing byte

// The things. Grass in the rim is a gap, which leads to the opposite one.
const (
	Grass  Thing = '.'
	Wall   Thing = '#'
	Jar    Thing = 'j'
	Pond   Thing = 'w'
	Burrow Thing = 'o'
	Gate   Thing = 'g'
)

// The signs of those who stand on grass at the start.
const (
	snakeSign = 'S'
	chickSign = 'c'
	allSigns  = ".#jwogSc"
)

// Limits of a map, without its rim.
const (
	shortestSide, longestSide = 6, 30
	mostChicks                = 4
	// StartLength is how many cells the snake has at first. They lie to the left of its head.
	StartLength = 3
)

// Ground is a plan's map, once it has been checked. Cells are counted inside the rim, which lies at -1.
type Ground struct {
	Width, Height int
	// Start is the snake's head, which points right.
	Start           grid.Point
	Chicks, Burrows []grid.Point

	rows []string
	// fertile has the cells where food may fall, by whether the gates are open.
	fertile map[bool]map[grid.Point]bool
}

// Ground reads the map, or says what is wrong with the plan.
func (p Plan) Ground() (*Ground, error) {
	g, wrong := p.survey()
	if wrong != nil {
		return nil, wrong
	}
	return g, nil
}

// Contains tells whether a cell is inside the rim.
func (g *Ground) Contains(p grid.Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < g.Width && p.Y < g.Height
}

// At returns what stands on a cell of the ground or of its rim.
func (g *Ground) At(p grid.Point) Thing {
	sign := g.rows[p.Y+1][p.X+1]
	if sign == snakeSign || sign == chickSign {
		return Grass
	}
	return Thing(sign)
}

// Has tells whether the map has a thing anywhere.
func (g *Ground) Has(t Thing) bool { return strings.IndexByte(strings.Join(g.rows, ""), byte(t)) >= 0 }

// Next returns the cell that a step leads to, which may be through a gap or a burrow.
func (g *Ground) Next(from grid.Point, d grid.Direction) grid.Point {
	p := from.Step(d)
	switch thing := g.At(p); {
	case thing == Grass:
		return grid.Point{X: (p.X + g.Width) % g.Width, Y: (p.Y + g.Height) % g.Height}
	case thing != Burrow:
		return p
	case p == g.Burrows[0]:
		return g.Burrows[1].Step(d)
	}
	return g.Burrows[0].Step(d)
}

// IsFertile tells whether food may fall on a cell: a snake can come to it one way, and leave by another.
func (g *Ground) IsFertile(p grid.Point, gatesOpen bool) bool { return g.fertile[gatesOpen][p] }

// roundTrips returns the cells of grass that lie on a loop with the snake's first two. They are one
// biconnected component, which Tarjan's search finds.
func (g *Ground) roundTrips(gatesOpen bool) map[grid.Point]bool {
	neck := g.Start.Step(grid.Left)
	order, component := map[grid.Point]int{neck: 1}, []grid.Point{neck}
	// visit returns the earliest cell that can be reached from p, or from those found through it.
	var visit func(p, from grid.Point) int
	visit = func(p, from grid.Point) int {
		order[p] = len(order) + 1
		earliest, before := order[p], len(component)
		component = append(component, p)
		for _, d := range grid.Directions() {
			next := g.Next(p, d)
			switch thing := g.At(next); {
			case next == from, thing != Grass && (thing != Gate || !gatesOpen):
			case order[next] == 0:
				earliest = min(earliest, visit(next, p))
			default:
				earliest = min(earliest, order[next])
			}
		}
		if earliest >= order[from] && from != neck { // the only way back is through from
			component = component[:before]
		}
		return earliest
	}
	cells := map[grid.Point]bool{}
	if visit(g.Start, neck) != order[neck] {
		return cells
	}
	for _, p := range component {
		if g.At(p) == Grass {
			cells[p] = true
		}
	}
	return cells
}
