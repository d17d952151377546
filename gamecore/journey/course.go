package journey

import (
	"fmt"
	"reflect"

	"madang/gamecore/history"
	"madang/gamecore/record"
)

// Course is the levels in the order of play.
type Course []Level

// Stage is a level of a course, numbered from 1, at a difficulty.
type Stage struct {
	Level    int
	Hardcore bool
}

// Difficulty is "normal" or "hardcore".
func (s Stage) Difficulty() string {
	if s.Hardcore {
		return "hardcore"
	}
	return "normal"
}

// Kind names the stage in the history and the best scores, in a way that sorts by level.
func (s Stage) Kind() string { return fmt.Sprintf("%02d/%s", s.Level, s.Difficulty()) }

// Stages lists every level at each difficulty.
func (c Course) Stages() []Stage {
	var all []Stage
	for i := range c {
		all = append(all, Stage{i + 1, false}, Stage{i + 1, true})
	}
	return all
}

// StageOf returns the stage that is nearest to options, which may come from a file.
func (c Course) StageOf(o Options) Stage { return Stage{max(1, min(o.Level, len(c))), o.Hardcore} }

// Options returns the options that play a stage.
func (c Course) Options(s Stage, slow bool) Options {
	options := c[s.Level-1].Options(s.Hardcore)
	options.Slow = slow
	return options
}

// Next returns the stage after one, if there is any.
func (c Course) Next(s Stage) (next Stage, exists bool) {
	return Stage{s.Level + 1, s.Hardcore}, s.Level < len(c)
}

// Win returns the stored game that clears a stage.
func (c Course) Win(s Stage) (*Record, error) {
	game, err := record.New[Options, *State, Move](c.Options(s, false), 0)
	for _, move := range c[s.Level-1].Win(s.Hardcore) {
		if err == nil {
			err = game.Play(move)
		}
	}
	return game, err
}

// Summarise files a game under its level and difficulty. A shared game may bring
// a map or a par of its own, and is then practice.
func (c Course) Summarise(game *Record) history.Entry {
	options := game.Options()
	stage := c.StageOf(options)
	onCourse := reflect.DeepEqual(options, c.Options(stage, options.Slow))
	entry := history.Entry{Kind: stage.Kind(), Result: history.Lost, Practice: !onCourse}
	if s := game.State(); s.Outcome() == Cleared {
		entry.Result, entry.Score, entry.Grade = history.Won, s.Score(), s.Grade().String()
	}
	return entry
}
