package snake

import "madang/gamecore/grid"

// cellSet is a set of cells that adds, removes and picks in constant time, so
// that placing food is as quick on a full field as on an empty one.
type cellSet struct {
	width   int
	members []grid.Point
	// places holds each cell's position in members, from 1, or 0 if it is absent.
	places []int
}

// openCells returns the set of a field's cells that are not walls.
func openCells(field *grid.Map) cellSet {
	width, height := field.Size()
	set := cellSet{width: width, places: make([]int, width*height)}
	for y := range height {
		for x := range width {
			if p := (grid.Point{X: x, Y: y}); field.Open(p) {
				set.add(p)
			}
		}
	}
	return set
}

func (c *cellSet) place(p grid.Point) *int { return &c.places[p.Y*c.width+p.X] }

func (c *cellSet) has(p grid.Point) bool { return *c.place(p) != 0 }

func (c *cellSet) add(p grid.Point) {
	c.members = append(c.members, p)
	*c.place(p) = len(c.members)
}

func (c *cellSet) remove(p grid.Point) {
	place, last := *c.place(p), c.members[len(c.members)-1]
	c.members[place-1] = last
	*c.place(last) = place
	c.members = c.members[:len(c.members)-1]
	*c.place(p) = 0
}
