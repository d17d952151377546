package main

import (
	"io/fs"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/script"
	"madang/gamecore/journey"
	"madang/resources/levels"
)

// testHands are none of those that the prover polishes on, chooses by or reports with.
var testHands = newHands(1500, 1234)

// stored is a shipped level at a difficulty.
type stored struct {
	number  int
	options journey.Options
	walls   int
	start   *position
}

func shipped(t *testing.T, d journey.Difficulty) []stored {
	t.Helper()
	var all []stored
	for i, name := range gametest.Must(fs.Glob(levels.Files(), "*.txt")) {
		options, walls, err := readLevel(levels.Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, stored{i + 1, options.At(d), walls, gametest.Must(startOf(options.At(d)))})
	}
	return all
}

func (s stored) inputs(kind string) script.Script {
	text := gametest.Must(fs.ReadFile(levels.Files(), script.FileName(s.number, kind)))
	return gametest.Must(script.Parse(string(text)))
}

func (s stored) win() script.Script { return s.inputs(s.options.Difficulty().String()) }

// The first level of release 1.0.0 is known to be won by a machine only.
func TestTheMeasureTellsAnUnfairWin(t *testing.T) {
	start := gametest.Must(startOf(journey.Options{Par: 21, Rows: strings.Fields(`
		########### ####...#### ###..*..### ##.......## #.........# #...###...# #..#####..#
		#..#####..# #..#####..# #...###...# #.........# ##...@...## ###########`)}))
	inputs := gametest.Must(script.Parse("0:up 5:right 8:up 12:left 15:up 18:left"))
	exact, shaky := survival(start, inputs, testHands, 0), survival(start, inputs, testHands, personsError)
	if exact != 1 || shaky < 0.06 || shaky > 0.12 {
		t.Errorf("it survives %.3f of exact replays and %.3f of a person's, want all and about 0.09", exact, shaky)
	}
}

func TestEveryStoredWinSurvivesAPersonsTiming(t *testing.T) {
	gametest.OnlyArithmetic(t)
	for d, least := range map[journey.Difficulty]float64{journey.Easy: fairShare + 0.1, journey.Normal: fairShare + 0.1, journey.Hardcore: fairShare} {
		for _, level := range shipped(t, d) {
			if share := survival(level.start, level.win(), testHands, personsError); share < least {
				t.Errorf("level %d at %v survives %.2f of replays, want %.2f", level.number, d, share, least)
			}
		}
	}
}

// Each level forgives less than the one before by about the same share.
func TestLevelsRiseEvenly(t *testing.T) {
	gametest.OnlyArithmetic(t)
	if testing.Short() {
		t.Skip("it measures on one goroutine, which the race detector only slows")
	}
	const offLine, noise = 0.1, 0.04
	var forgiven []float64
	for _, level := range shipped(t, journey.Normal) {
		forgiven = append(forgiven, float64(forgiveness(level.start, level.win(), testHands).Milliseconds()))
	}
	first, last := forgiven[0], forgiven[len(forgiven)-1]
	if first < 3*last {
		t.Errorf("the levels go only from %v ms to %v", first, last)
	}
	for i, got := range forgiven {
		even := first * math.Pow(last/first, float64(i)/float64(len(forgiven)-1))
		if math.Abs(got/even-1) > offLine || i > 0 && got > forgiven[i-1]*(1+noise) {
			t.Errorf("level %d forgives %v ms, want about %.0f, among %v", i+1, got, even, forgiven)
		}
	}
}

func TestWallsHelpWhereTheyAreTaughtAndAreUsedNowhereElse(t *testing.T) {
	gametest.OnlyArithmetic(t)
	if testing.Short() {
		t.Skip("it measures on one goroutine, which the race detector only slows")
	}
	for _, d := range journey.Difficulties() {
		for _, level := range shipped(t, d) {
			j := judge{start: level.start, style: plainStyle(level.start, maxWalls)}
			_, walls, ok := j.rehearse(level.win())
			if !ok || !j.playable(level.win()) || walls != level.walls || walls > 0 && !j.needsWall(level.win()) {
				t.Errorf("level %d at %v: %d walls, want %d that are needed; within the handicaps: %v", level.number, d, walls, level.walls, ok)
			}
			if d != journey.Normal || level.walls == 0 {
				continue
			}
			with, without := forgiveness(level.start, level.win(), testHands), forgiveness(level.start, level.inputs(unwalled), testHands)
			if 10*with < 11*without {
				t.Errorf("level %d forgives %v with its wall and %v without", level.number, with, without)
			}
		}
	}
}

func TestRememberedPositionsPlayAsTheRulesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, d := range journey.Difficulties() {
		options := practiceYard().At(d)
		options.Wait = 3
		start := gametest.Must(startOf(options))
		for range 300 {
			var steering journey.Steering
			for p, s := start, gametest.Must(options.Start(0)); !s.Over(); {
				actions[random.IntN(len(actions))].Perform(&steering)
				twin := steering
				p, s = p.step(&steering), gametest.Must(s.Apply(twin.Next(s)))
				if p.state.Player() != s.Player() || p.state.Outcome() != s.Outcome() || p.state.Guard() != s.Guard() {
					t.Fatalf("at %v, step %d: the guard is on %v, not %v", d, s.Steps(), p.state.Guard(), s.Guard())
				}
			}
		}
	}
}

func TestALateNoviceClearsTheFirstLevelsOnEasy(t *testing.T) {
	for _, level := range shipped(t, journey.Easy)[:3] {
		if share := novicesShare(level.start, 200, 7); share < 0.9 {
			t.Errorf("only %.2f of novices clear level %d", share, level.number)
		}
	}
}
