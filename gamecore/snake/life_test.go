package snake

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/grid"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/record"
	"madang/gamecore/snake/garden"
	"madang/resources/gardens"
)

// yard returns a garden with a row of its own in the middle, and room above and below.
func yard(row string) Options {
	const wall, grass = "############", "#..........#"
	plan := garden.Plan{ID: "yard", StepMillis: 200, Medals: [3]int{1, 2, 3}, Star: 5}
	plan.Map = []string{wall, grass, grass, row, grass, grass, grass, wall}
	if strings.Contains(row, "g") {
		plan.Gate = 1
	}
	return GardenOptions(plan)
}

// feed puts the food ahead of the snake, and takes the step.
func feed(t *testing.T, s *State) {
	s.food = s.Next(s.Head(), s.Heading())
	apply(t, s, Move{})
}

func TestWhatAStepInAGardenMeets(t *testing.T) {
	for row, want := range map[string]struct {
		outcome Outcome
		x       int
	}{
		"#..S.#.....#": {HitWall, 3}, "#..S.j.....#": {HitJar, 3}, "#..S.w.....#": {HitPond, 3},
		"#..S.g.....#": {HitGate, 3}, "#..S.c.....#": {HitChick, 3}, "#........S.#": {HitBorder, 9},
		".........S..": {Running, 0}, "#..S.o...o.#": {Running, 9},
	} {
		s := start(t, yard(row), 1)
		s.food = grid.Point{}
		apply(t, s, Move{})
		apply(t, s, Move{})
		if s.Outcome() != want.outcome || s.Head() != (grid.Point{X: want.x, Y: 2}) {
			t.Errorf("%s: outcome %d on %v, want %v", row, s.Outcome(), s.Head(), want)
		}
	}
}

func TestAGateOpensAtItsScore(t *testing.T) {
	s := start(t, yard("#..S.g.....#"), 1)
	feed(t, s)
	if apply(t, s, Move{}); s.Over() || s.At(s.Head()) != garden.Grass {
		t.Errorf("outcome %d", s.Outcome())
	}
}

func TestAStarComesWithTheThirdPersimmonIsWorthThreeAndFades(t *testing.T) {
	for distance, want := range map[int]int{5: 6, 6: 3} {
		s := start(t, yard("...S........"), 1)
		for range starEvery {
			if _, shines := s.Star(); shines {
				t.Fatalf("a star at %d points", s.Score())
			}
			feed(t, s)
		}
		s.food, s.life.star.Cell = grid.Point{}, grid.Point{X: (s.Head().X + distance) % 10, Y: 2}
		for range distance {
			apply(t, s, Move{})
		}
		if _, shines := s.Star(); shines || s.Score() != want {
			t.Errorf("a star of 5 steps, %d away: %d points, want %d", distance, s.Score(), want)
		}
	}
}

// wander avoids a crash where it can, and makes for the food more often than not.
func wander(s *State, random *rand.Rand) Move {
	move, nearest := Move{}, 1000
	for _, d := range grid.Directions() {
		p := s.Next(s.Head(), d)
		if far := p.Distance(s.food) + random.IntN(4); s.crashAt(p) == Running && far < nearest {
			move, nearest = Move{d}, far
		}
	}
	return move
}

func TestFoodStarsAndChicksKeepToFreeFertileCellsAndChicksOutOfTheWay(t *testing.T) {
	random, hops, points := rand.New(rand.NewPCG(1, 2)), 0, 0
	for seed := range uint64(30) {
		s := start(t, yard("#..S.j.cwc.#"), seed)
		for step := 0; step < 300 && !s.Over(); step++ {
			cells := []grid.Point{s.food}
			if star, shines := s.Star(); shines {
				cells = append(cells, star.Cell)
			}
			for _, chick := range s.Chicks() {
				cells = append(cells, chick.Cell)
				if chick.Cell != chick.Before {
					hops++
					if chick.Cell.Distance(chick.Before) != 1 || slices.Contains(s.withinSteps(3), chick.Cell) {
						t.Fatalf("a chick hopped %v, with the head on %v", chick, s.Head())
					}
				}
			}
			for i, p := range cells {
				if !s.life.ground.IsFertile(p, true) || !s.free.has(p) || slices.Contains(cells[:i], p) {
					t.Fatalf("seed %d: %v of %v is not a cell of its own in\n%s", seed, p, cells, draw(s))
				}
			}
			apply(t, s, wander(s, random))
		}
		points += s.Score()
	}
	if hops < 100 || points < 100 {
		t.Errorf("only %d hops and %d points", hops, points)
	}
}

func TestBadGardensAreRefused(t *testing.T) {
	good := yard("#..S.......#").Garden
	for cause, options := range map[string]Options{
		"needs a garden":       {Mode: InGarden},
		"need the mode garden": {Mode: Classic, Size: Small, Pace: Slow, Garden: good},
		"no size":              {Mode: InGarden, Garden: good, Watch: true},
		"negative":             {Mode: InGarden, Garden: good, Beat: -1},
		"row 4 of the map":     yard("#..S..?....#"),
	} {
		if _, err := options.Start(0); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestSuiteInGardens(t *testing.T) {
	all := gametest.Must(garden.Load(gardens.Files()))
	legal := []Move{{}, {grid.Up}, {grid.Right}, {grid.Down}, {grid.Left}}
	gametest.Suite[Options, *State, Move]{
		Options: []Options{GardenOptions(all[0].Plan), GardenOptions(all[len(all)-1].Plan)}, Games: 3, MaxMoves: 50_000,
		Legal:      func(*State) []Move { return legal },
		Candidates: append(slices.Clone(legal), Move{grid.Left + 1}),
		Describe:   func(s *State) string { return fmt.Sprint(draw(s), s.Heading(), s.Outcome(), s.Chicks()) },
	}.Run(t)
}

// The sample never changes: it pins where food, stars and chicks come.
func TestAStoredGardenReplaysToItsScoreAndIsVersion4(t *testing.T) {
	stored := gametest.Must(os.ReadFile("testdata/garden-v4.json"))
	game := gametest.Must(record.DecodeStored[Options, *State, Move](stored))
	encoded := string(gametest.Must(game.Encode()))
	if game.State().Score() != 45 || !strings.Contains(encoded, `"version":4`) {
		t.Errorf("%d points in %s", game.State().Score(), encoded)
	}
}
