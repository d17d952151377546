package snake

import "madang/gamecore/grid"

// autopilot follows a cycle through every cell, and skips ahead on it, but never
// past the food or the tail. The body therefore stays in the cycle's order, so
// the cycle's next cell is always free or the tail, and the food only gets nearer.
func (s *State) autopilot() Move {
	head, cells := s.Head(), len(s.ring)
	ahead := func(p grid.Point) int { return (s.placeOnCycle(p) - s.placeOnCycle(head) + cells) % cells }
	limit := 1
	// On a crowded field, the gaps that shortcuts leave cost more than they save.
	if s.length < cells/2 {
		limit = max(1, min(ahead(s.food), ahead(s.last())-1))
	}
	best, furthest := s.heading, 0
	for _, d := range grid.Directions() {
		if p := head.Step(d); s.field.Contains(p) && furthest < ahead(p) && ahead(p) <= limit {
			best, furthest = d, ahead(p)
		}
	}
	if best == s.heading {
		return Move{}
	}
	return Move{best}
}

// placeOnCycle numbers the cells: to the right along even rows and to the left
// along odd ones, sparing the first column for the way back up.
func (s *State) placeOnCycle(p grid.Point) int {
	width, height := s.Size()
	switch {
	case p.X == 0:
		return width*height - 1 - p.Y
	case p.Y%2 == 0:
		return p.Y*(width-1) + p.X - 1
	}
	return p.Y*(width-1) + width - 1 - p.X
}
