package puzzle

import (
	"compress/gzip"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"madang/gamecore/today"
	"madang/gamecore/yutnori"
)

//go:embed puzzles.tsv.gz
var packed string

var shipped = sync.OnceValue(func() []Puzzle {
	set, err := unpack(packed)
	if err != nil {
		panic(fmt.Sprintf("puzzle: the shipped set: %v", err))
	}
	return set
})

// All returns the shipped puzzles, which are read on first use. Each is under
// the Standard rules, with the first of two sides to move.
func All() []Puzzle {
	set := slices.Clone(shipped())
	for i := range set {
		set[i] = set[i].clone()
	}
	return set
}

// dailyStride parts one day's puzzle from the next day's, which would otherwise be the one
// that "Next" leads to. It is prime, so the days still go through each grade.
const dailyStride = 389

// Daily returns a day's puzzle: easy to Tuesday, medium to Friday, and then hard.
func Daily(day today.Day) Puzzle {
	week := []Grade{Easy, Easy, Medium, Medium, Medium, Hard, Hard}
	grade := week[day.Difficulty]
	days := slices.DeleteFunc(slices.Clone(week), func(other Grade) bool { return other != grade })
	set := slices.DeleteFunc(slices.Clone(shipped()), func(p Puzzle) bool { return p.Grade != grade })
	turn := day.Week()*len(days) + day.Difficulty - slices.Index(week, grade)
	return set[turn%len(set)*dailyStride%len(set)].clone()
}

func unpack(file string) (set []Puzzle, err error) {
	unzipped, err := gzip.NewReader(strings.NewReader(file))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(unzipped)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(text)) {
		p, err := parse(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", len(set)+1, err)
		}
		set = append(set, p)
	}
	return set, nil
}

func parse(line string) (Puzzle, error) {
	fields := strings.Split(line, "\t")
	if len(fields) != 4 {
		return Puzzle{}, errors.New("a puzzle is four fields: GRADE THEME POSITION MOVES")
	}
	grade, theme := slices.Index(gradeNames[:], fields[0]), slices.Index(themeNames[:], fields[1])
	if grade <= 0 || theme <= 0 {
		return Puzzle{}, fmt.Errorf("%q and %q are not a grade and a theme", fields[0], fields[1])
	}
	position, err := yutnori.ParsePosition(yutnori.Standard(), fields[2])
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Position: position, Grade: Grade(grade), Theme: Theme(theme)}
	for word := range strings.FieldsSeq(fields[3]) {
		var move yutnori.Move
		if err := move.UnmarshalText([]byte(word)); err != nil {
			return Puzzle{}, err
		}
		p.Solution = append(p.Solution, move)
	}
	return p, nil
}
