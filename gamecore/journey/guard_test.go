package journey

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/grid"
)

func TestGuardSpeeds(t *testing.T) {
	for d, want := range map[Difficulty]int{Easy: 10, Normal: 15, Hardcore: 16} {
		s := start(t, Options{Par: 1, Wait: 8, Rows: []string{"*" + strings.Repeat(".", 30) + "@"}}.At(d))
		if play(t, s, strings.Repeat("- ", 8)); s.Guard() != s.Star() {
			t.Errorf("%v: the guard did not wait", d)
		}
		if play(t, s, strings.Repeat("- ", 20)); s.Guard().X != want {
			t.Errorf("%v: %d cells in 20 steps, want %d", d, s.Guard().X, want)
		}
	}
}

func TestGuardBreaksOffToCutTheWay(t *testing.T) {
	s := parseBoard(t, `
		...*...
		.#####.
		.#####.
		.#####G
		.#####.
		@......`)
	play(t, s, "up")
	if path := s.GuardPath(); s.GuardMode() != Guarding || path[len(path)-1] != s.Star() {
		t.Fatalf("mode %d and path %v in\n%s", s.GuardMode(), path, draw(s))
	}
	checkBoard(t, play(t, s, "up up"), `
		...*...
		.#####.
		@#####G
		.#####.
		.#####.
		.......`)
	if play(t, s, "- - -"); s.GuardMode() != Chasing {
		t.Errorf("the guard still heads back while the player stands in\n%s", draw(s))
	}
}

func TestGuardChasesWhileTheStarIsSafe(t *testing.T) {
	for _, c := range []struct{ name, picture, moves string }{
		{"it has a long lead", "@...........*..G", "right"},
		{"it is in the way", "@...G.......*", "right"},
		{"the player walks away", "*@.......G", "right"},
		{"the player is within reach", "G.@.....*", "- right"},
	} {
		if s := play(t, parseBoard(t, c.picture), c.moves); s.GuardMode() != Chasing {
			t.Errorf("%s, but the guard turns back in %s", c.name, draw(s))
		}
	}
}

// Wherever a player wanders and then waits, the guard keeps moving and comes for them.
func TestGuardNeverCamps(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, options := range everyLevel(t) {
		for range 2 {
			for s := start(t, options); !s.Over(); {
				moves := slices.DeleteFunc(legalMoves(s), func(m Move) bool { return m.Wall })
				if apply(t, s, moves[random.IntN(len(moves))]); s.Over() {
					break
				}
				if resting := s.GuardWaits() || s.Steps()%s.restPeriod() == 0; resting != (s.Guard() == s.PreviousGuard()) {
					t.Fatalf("the guard idles on step %d in\n%s", s.Steps(), draw(s))
				}
				if s.Steps()%16 == 0 {
					checkWaitingLoses(t, s.Clone())
				}
			}
		}
	}
}

// checkWaitingLoses allows the guard time to forget an alarm and walk straight over.
func checkWaitingLoses(t *testing.T, s *State) {
	t.Helper()
	distance := s.terrain.cells.DistancesTo(s.Player()).From(s.Guard())
	for left := s.wait + (distance+2*alarmSteps)*s.restPeriod()/(s.restPeriod()-1) + 1; left > 0 && !s.Over(); left-- {
		apply(t, s, Move{})
	}
	if s.Outcome() != Caught {
		t.Fatalf("a waiting player is left alone in\n%s", draw(s))
	}
}

// largeMaze is a seeded 39 by 39 maze without loops, in which A* has to search
// almost everything. Player and star are in opposite corners.
func largeMaze() Options {
	const side = 39
	random := rand.New(rand.NewPCG(5, 6))
	cells := bytes.Repeat([]byte("#"), side*side)
	var dig func(grid.Point)
	dig = func(p grid.Point) {
		cells[p.Y*side+p.X] = '.'
		for _, i := range random.Perm(4) {
			door := p.Step(grid.Directions()[i])
			room := door.Step(grid.Directions()[i])
			if min(room.X, room.Y) > 0 && max(room.X, room.Y) < side && cells[room.Y*side+room.X] == '#' {
				cells[door.Y*side+door.X] = '.'
				dig(room)
			}
		}
	}
	dig(grid.Point{X: 1, Y: 1})
	cells[side+1], cells[side*side-side-2] = '@', '*'
	options := Options{Par: 1}
	for row := range slices.Chunk(cells, side) {
		options.Rows = append(options.Rows, string(row))
	}
	return options
}

// farthestGuardStep returns a function that takes one step of the large maze
// over and over, with the guard as far from the player as it can be.
func farthestGuardStep(t testing.TB) func() {
	s := start(t, largeMaze())
	toPlayer := s.terrain.cells.DistancesTo(s.player)
	for i := range 39 * 39 {
		if p := (grid.Point{X: i % 39, Y: i / 39}); toPlayer.From(p) > toPlayer.From(s.guard) {
			s.guard = p
		}
	}
	s.planGuard()
	farthest := s.guard
	return func() {
		// An alarm makes the guard search twice: for the player, and for the star.
		s.guard, s.alarm = farthest, alarmSteps
		apply(t, s, Move{})
	}
}

func TestGuardStepAllocatesNothing(t *testing.T) {
	if allocations := testing.AllocsPerRun(20, farthestGuardStep(t)); allocations != 0 {
		t.Errorf("%v allocations a step", allocations)
	}
}

func BenchmarkGuardStep(b *testing.B) {
	step := farthestGuardStep(b)
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
}
