package grid

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestDirections(t *testing.T) {
	from := Point{3, 5}
	for d, want := range map[Direction]Point{None: from, Up: {3, 4}, Right: {4, 5}, Down: {3, 6}, Left: {2, 5}} {
		if got := from.Step(d); got != want || got.Step(d.Opposite()) != from {
			t.Errorf("%v leads to %v, and back to %v", d, got, got.Step(d.Opposite()))
		}
		if got, err := ParseDirection(d.String()); got != d || err != nil {
			t.Errorf("%v is read back as %v, %v", d, got, err)
		}
	}
	if _, err := ParseDirection((Left + 1).String()); err == nil {
		t.Error("a fifth direction was read")
	}
}

func TestNothingOutsideIsOpen(t *testing.T) {
	m := NewMap(3, 2)
	distances := m.DistancesTo(Point{})
	for _, p := range []Point{{-1, 0}, {3, 0}, {0, -1}, {0, 2}, {5, 0}, {99, 99}} {
		if _, found := new(Finder).AppendPath(nil, m, Point{}, p); found || m.Open(p) || distances.From(p) != Unreachable {
			t.Errorf("%v can be entered", p)
		}
	}
}

func TestCloneIsSeparate(t *testing.T) {
	m := NewMap(2, 2)
	clone := m.Clone()
	clone.SetWall(Point{1, 1}, true)
	if !m.Open(Point{1, 1}) || clone.Open(Point{1, 1}) {
		t.Error("the wall is not on the clone alone")
	}
}

func TestAStarAgreesWithBreadthFirstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var finder Finder // reused, so that a buffer left over from another map would show
	reached := map[bool]int{}
	for round := range 2000 {
		m := NewMap(1+random.IntN(24), 1+random.IntN(24))
		anywhere := func() Point { return Point{random.IntN(m.width), random.IntN(m.height)} }
		for range random.IntN(1 + m.width*m.height*2/3) {
			m.SetWall(anywhere(), true)
		}
		from, to := anywhere(), anywhere()
		m.SetWall(from, false)
		m.SetWall(to, false)

		path, found := finder.AppendPath(nil, m, from, to)
		want := m.DistancesTo(to).From(from)
		if found != (want != Unreachable) || len(path) != max(0, want) {
			t.Fatalf("map %d: path %v (%v), want %d steps", round, path, found, want)
		}
		reached[found]++
		for _, p := range path {
			if from.Distance(p) != 1 || !m.Open(p) {
				t.Fatalf("map %d: path %v breaks at %v", round, path, p)
			}
			from = p
		}
		if found && from != to {
			t.Fatalf("map %d: path %v does not end on %v", round, path, to)
		}
	}
	if reached[true] < 100 || reached[false] < 100 {
		t.Errorf("the maps are one-sided: %v", reached)
	}
}

// Stored games depend on the choice among equal paths.
func TestEqualPathsAreChosenTheSameWay(t *testing.T) {
	path, _ := new(Finder).AppendPath([]Point{{2, 0}}, NewMap(3, 3), Point{2, 0}, Point{0, 2})
	if want := []Point{{2, 0}, {1, 0}, {0, 0}, {0, 1}, {0, 2}}; !slices.Equal(path, want) {
		t.Errorf("got %v, want %v", path, want)
	}
}
