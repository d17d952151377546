package puzzle

import (
	"slices"
	"time"

	"madang/gamecore/today"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/rating"
)

// Task is an exercise as it is put to a player.
type Task struct {
	Exercise
	// Day is set for a day's puzzle.
	Day time.Time
	// By names who made a mistake, where that is known.
	By string
	// Shown is set once the coach has given the answer away, which then solves nothing.
	Shown bool
}

// DailyTask returns the puzzle of now's date.
func (p *Progress) DailyTask(now time.Time) Task {
	day := today.Log{Store: p.store}.Day(yutnori.Options{}.Game(), now)
	return Task{Exercise: Exercise{Puzzle: Daily(day)}, Day: now}
}

// MistakeTask asks for a better move than the one that was played.
func MistakeTask(m rating.Mistake) Task {
	return Task{Exercise: Exercise{Puzzle: Puzzle{Position: m.Position}, Played: m.Played}, By: m.Name}
}

// Course returns the task that follows another, if there is one.
type Course func(after Task) (Task, bool)

// Puzzles is the course through the unsolved puzzles of a grade and a theme.
func (p *Progress) Puzzles(grade Grade, theme Theme) Course {
	return func(after Task) (Task, bool) {
		next, found := p.NextAfter(after.Position, grade, theme)
		return Task{Exercise: Exercise{Puzzle: next}}, found
	}
}

// MistakesLeft returns the unsolved mistakes that follow a task, and comes round to that one last.
func (p *Progress) MistakesLeft(mistakes []rating.Mistake, after Task) (left []Task) {
	first := slices.IndexFunc(mistakes, func(m rating.Mistake) bool { return m.Position == after.Position }) + 1
	for _, mistake := range slices.Concat(mistakes[first:], mistakes[:first]) {
		if !p.Solved(mistake.Position) {
			left = append(left, MistakeTask(mistake))
		}
	}
	return left
}

// Credit notes a task as solved, unless its answer was shown.
func (p *Progress) Credit(t Task) {
	switch {
	case t.Shown:
	case t.Day.IsZero():
		p.Solve(t.Position)
	default:
		p.Solve(t.Position)
		today.Log{Store: p.store}.Do(yutnori.Options{}.Game(), t.Day)
	}
}
