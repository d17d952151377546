package main

import (
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/levelfile"
	"madang/gamecore/internal/script"
	"madang/gamecore/journey"
	"madang/resources/levels"
)

func mazesOf(day int) []levelfile.Maze {
	text := gametest.Must(fs.ReadFile(levels.Files(), levelfile.MazesName(day)))
	return gametest.Must(levelfile.ParseMazes(string(text)))
}

// The sample is measured on other hands than chose it, so its figures may stray a little.
func TestASampleOfTheMazesIsFairAndGetsHarderThroughTheWeek(t *testing.T) {
	gametest.OnlyArithmetic(t)
	const every, noise = 6, 0.1
	for day, wanted := range week {
		for sample := range slices.Chunk(mazesOf(day), every) {
			maze := sample[0]
			options, _, err := journey.ParseLevel(maze.Level)
			if err != nil {
				t.Fatal(err)
			}
			easy, normal := gametest.Must(startOf(options.At(journey.Easy))), gametest.Must(startOf(options))
			for start, win := range map[*position]script.Script{easy: maze.Easy, normal: maze.Normal} {
				j := judge{start: start, style: plainStyle(start, 0)}
				if share := survival(start, win, testHands, personsError); share < 0.8 || !j.playable(win) {
					t.Errorf("%v survives %.2f of replays on\n%s", win, share, maze.Level)
				}
			}
			forgiven := float64(forgiveness(normal, maze.Normal, testHands).Milliseconds())
			if forgiven < float64(wanted.forgives)*(1-noise) || day > 0 && forgiven > float64(week[day-1].forgives)*(1+noise) {
				t.Errorf("day %d forgives %v ms on\n%s", day, forgiven, maze.Level)
			}
			if share := novicesShare(easy, 100, 7); share < wanted.novices-noise {
				t.Errorf("on day %d, %.2f of novices clear\n%s", day, share, maze.Level)
			}
		}
	}
}

func TestEveryVillageDrawnIsAMapThatFitsAPhone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for try := range 20 * len(week) {
		rows := week[try%len(week)].plan.draw(random)
		if _, err := startOf(journey.Options{Rows: rows, Par: 1}); err != nil || max(len(rows), len(rows[0])) > widestVillage {
			t.Errorf("%q: %v", rows, err)
		}
	}
}

func TestTheMakerKeepsOnlyNewMapsThatNeedALure(t *testing.T) {
	gametest.OnlyArithmetic(t)
	m := maker{perDay: 2, hands: testHands[:300], drawn: map[int]bool{}}
	level := gametest.Must(levelfile.Parse(mazesOf(3)[0].Level)).Rows
	_, corridor := m.consider([]string{"@...............*"})
	day, first := m.consider(level)
	_, second := m.consider(level)
	if corridor || !first || second || len(m.found[day]) != 1 {
		t.Errorf("kept a corridor: %v; a maze: %v; the same again: %v", corridor, first, second)
	}
}
