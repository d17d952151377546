package grid

import "slices"

// Finder finds shortest paths by A*. It keeps its buffers, so that repeated
// searches allocate nothing. The zero value is ready for use, by one goroutine.
type Finder struct {
	// cameBy is the direction of the last step to each settled cell.
	cameBy []Direction
	// A step changes cost plus estimate by 0 or 2, so two stacks do the work of
	// a priority queue: the cells at the present total, and those at the next.
	now, later []arrival
}

type arrival struct {
	at Point
	by Direction
}

// AppendPath appends a shortest path to path: the cells after from, up to and
// including to. If there is none, it returns path unchanged and false. Among
// equal paths the choice is always the same, which replays rely on.
func (f *Finder) AppendPath(path []Point, m *Map, from, to Point) ([]Point, bool) {
	if !m.Open(from) || !m.Open(to) || !f.search(m, from, to) {
		return path, false
	}
	start := len(path)
	for p := to; p != from; p = p.Step(f.cameBy[m.index(p)].Opposite()) {
		path = append(path, p)
	}
	slices.Reverse(path[start:])
	return path, true
}

func (f *Finder) search(m *Map, from, to Point) bool {
	f.cameBy = slices.Grow(f.cameBy[:0], len(m.open))[:len(m.open)]
	clear(f.cameBy)
	// Any direction marks the first cell as settled: no path is traced beyond it.
	f.now = append(f.now[:0], arrival{from, Up})
	f.later = f.later[:0]
	for len(f.now) > 0 {
		last := f.now[len(f.now)-1]
		f.now = f.now[:len(f.now)-1]
		if cell := m.index(last.at); f.cameBy[cell] == None {
			f.cameBy[cell] = last.by
			if last.at == to {
				return true
			}
			f.expand(m, last.at, to)
		}
		if len(f.now) == 0 {
			f.now, f.later = f.later, f.now
		}
	}
	return false
}

func (f *Finder) expand(m *Map, at, to Point) {
	cell, estimate := m.index(at), at.Distance(to)
	for i, offset := range m.offsets() {
		if !m.open[cell+offset] || f.cameBy[cell+offset] != None {
			continue
		}
		d := Up + Direction(i)
		if next := at.Step(d); next.Distance(to) < estimate {
			f.now = append(f.now, arrival{next, d})
		} else {
			f.later = append(f.later, arrival{next, d})
		}
	}
}
