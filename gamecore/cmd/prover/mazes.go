package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/internal/levelfile"
	"madang/gamecore/journey"
	"madang/gamecore/today"
)

// weekday is what the mazes of one day of the week must be.
type weekday struct {
	// forgives is the least forgiveness on Normal, in milliseconds. The day before's is the most.
	forgives int
	// novices is the least share of novices who clear it on Easy.
	novices float64
	// plan often draws such a maze. Whatever it draws goes to the day that it measures up to.
	plan plan
}

var week = [today.Hardest + 1]weekday{
	{450, 0.8, plan{3, 3, 4, 7, 1}},
	{400, 0, plan{3, 3, 4, 7, 2}},
	{350, 0, plan{4, 4, 3, 5, 2}},
	{305, 0, plan{4, 4, 3, 5, 3}},
	{265, 0, plan{5, 5, 2, 4, 3}},
	{225, 0, plan{5, 6, 2, 4, 4}},
	{180, 0, plan{6, 6, 2, 3, 5}},
}

const (
	// mazeShare is how many replays a maze's wins must survive, with a margin over the levels' 80%.
	mazeShare = 0.85
	// A maze's star is at least nearestStar steps away, and its wins take at most longestWin.
	nearestStar, longestWin = 14, 130
	// triesAMaze bounds the villages that are drawn.
	triesAMaze = 2000
	// The pace and the guard's wait are those of the levels.
	mazeStepMillis, mazeWait = 200, 8
)

// mazeEffort is a small part of a level's, as most villages are thrown away.
var mazeEffort = effort{positions: 60_000, rounds: 240}

// maker collects mazes for each day of the week.
type maker struct {
	perDay int
	hands  []hand
	found  [len(week)][]levelfile.Maze
	drawn  map[int]bool
}

// makeMazes writes perDay mazes for each day of the week.
func makeMazes(report io.Writer, folder string, perDay int, seed uint64) error {
	if perDay < 1 || perDay > journey.MostMazesADay {
		return fmt.Errorf("a day has 1 to %d mazes, not %d", journey.MostMazesADay, perDay)
	}
	m := maker{perDay: perDay, hands: newHands(1000, reportSeed), drawn: map[int]bool{}}
	random := rand.New(rand.NewPCG(seed, 0))
	for try := range triesAMaze * perDay * len(week) {
		if !slices.ContainsFunc(m.found[:], m.lacks) {
			return m.write(folder)
		}
		if aim := try % len(week); m.lacks(m.found[aim]) {
			if day, kept := m.consider(week[aim].plan.draw(random)); kept {
				if _, err := fmt.Fprintf(report, "%s: %d\n", levelfile.MazesName(day), len(m.found[day])); err != nil {
					return err
				}
			}
		}
	}
	return errors.New("too few of the villages drawn made good mazes")
}

func (m *maker) lacks(found []levelfile.Maze) bool { return len(found) < m.perDay }

// consider keeps a map if it is new, needs a lure, is fair on Easy and Normal, and its day has room.
func (m *maker) consider(rows []string) (day int, kept bool) {
	options := journey.Options{Rows: rows, Par: 1, Wait: mazeWait, StepMillis: mazeStepMillis}
	easy, easyErr := startOf(options.At(journey.Easy))
	normal, normalErr := startOf(options)
	if errors.Join(easyErr, normalErr) != nil || m.drawn[levelfile.Fingerprint(rows)] {
		return 0, false
	}
	m.drawn[levelfile.Fingerprint(rows)] = true
	if s := easy.state; s.StepsToStar(s.Player()) < nearestStar || straightRunWins(easy) || straightRunWins(normal) {
		return 0, false
	}
	normalWin, fair := m.fairWin(normal)
	if !fair {
		return 0, false
	}
	forgiven := forgiveness(normal, normalWin.inputs, m.hands)
	day = dayOf(forgiven)
	if day < 0 || !m.lacks(m.found[day]) || novicesShare(easy, 100, reportSeed) < week[day].novices {
		return 0, false
	}
	easyWin, fair := m.fairWin(easy)
	if fair {
		level := fmt.Sprintf("; Forgives %v.\nstepMillis = %d\nwait = %d\n%s",
			forgiven, mazeStepMillis, mazeWait, strings.Join(rows, "\n"))
		maze := levelfile.Maze{Level: level, Easy: easyWin.inputs, Normal: normalWin.inputs}
		m.found[day] = append(m.found[day], maze)
	}
	return day, fair
}

// dayOf returns the day that a forgiveness belongs to, or -1 if it is too little for any.
func dayOf(forgiven time.Duration) int {
	return slices.IndexFunc(week[:], func(d weekday) bool { return int(forgiven.Milliseconds()) >= d.forgives })
}

func (m *maker) fairWin(start *position) (w win, fair bool) {
	w, err := proveWith(start, 0, mazeEffort)
	return w, err == nil && w.steps <= longestWin && survival(start, w.inputs, m.hands, personsError) >= mazeShare
}

// straightRunWins tells whether any shortest way to the star gets past the guard.
func straightRunWins(start *position) bool {
	tried := map[*position]bool{}
	var wins func(p *position) bool
	wins = func(p *position) bool {
		if p.state.Over() || tried[p] {
			return p.cleared()
		}
		tried[p] = true
		s, directions := p.state, grid.Directions()
		return slices.ContainsFunc(directions[:], func(d grid.Direction) bool {
			to := s.Player().Step(d)
			isNearer := s.Open(to) && s.StepsToStar(to) < s.StepsToStar(s.Player())
			return isNearer && wins(p.after(journey.Move{Direction: d}))
		})
	}
	return wins(start)
}

func (m *maker) write(folder string) error {
	for day, mazes := range m.found {
		if err := store(filepath.Join(folder, levelfile.MazesName(day)), levelfile.FormatMazes(mazes)); err != nil {
			return err
		}
	}
	return nil
}
