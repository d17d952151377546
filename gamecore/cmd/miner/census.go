package main

import (
	"fmt"
	"slices"
	"strings"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
)

// census tabulates a set by grade: its themes, and the share that each level solves.
func census(set []puzzle.Puzzle) string {
	columns := append(puzzle.Grades(), puzzle.AnyGrade)
	var text strings.Builder
	row := func(name string, cell func([]puzzle.Puzzle) string) {
		fmt.Fprintf(&text, "%-16v", name)
		for _, grade := range columns {
			fmt.Fprintf(&text, "%8s", cell(having(set, grade, puzzle.AnyTheme)))
		}
		text.WriteByte('\n')
	}
	fmt.Fprintf(&text, "%16s%8v%8v%8v%8v\n", "", columns[0], columns[1], columns[2], columns[3])
	for _, theme := range append(puzzle.Themes(), puzzle.AnyTheme) {
		row(theme.String(), func(part []puzzle.Puzzle) string {
			return fmt.Sprint(len(having(part, puzzle.AnyGrade, theme)))
		})
	}
	for _, level := range []yutnori.Level{yutnori.Random, yutnori.Greedy, yutnori.Beginner, yutnori.Skilled} {
		row(string(level)+" solves", func(part []puzzle.Puzzle) string {
			return fmt.Sprintf("%.1f%%", 100*shareSolved(level, part))
		})
	}
	return text.String()
}

func having(set []puzzle.Puzzle, grade puzzle.Grade, theme puzzle.Theme) []puzzle.Puzzle {
	return slices.DeleteFunc(slices.Clone(set), func(p puzzle.Puzzle) bool { return !p.Is(grade, theme) })
}

func shareSolved(level yutnori.Level, set []puzzle.Puzzle) float64 {
	right := 0
	for _, p := range set {
		for _, end := range attempts(level, p.Position) {
			if p.Judge(end) == puzzle.Right {
				right++
			}
		}
	}
	return float64(right) / float64(max(tries*len(set), 1))
}
