package journey

import (
	"fmt"
	"slices"

	"madang/gamecore/history"
	"madang/gamecore/internal/levelfile"
	"madang/gamecore/record"
)

// Course is the levels in the order of play.
type Course []Level

// Stage is a level of a course, numbered from 1, at a difficulty.
type Stage struct {
	Level      int
	Difficulty Difficulty
}

// Kind names a stage in the history and the best scores. It goes by the
// level's ID, so what is stored stays with a level that moves.
func (c Course) Kind(s Stage) string {
	return fmt.Sprintf("%02d/%s", c.ID(s), s.Difficulty)
}

// ID returns the ID of a stage's level.
func (c Course) ID(s Stage) int { return c[s.Level-1].options.id() }

// Stages lists every level at each difficulty.
func (c Course) Stages() []Stage {
	var all []Stage
	for i := range c {
		for _, d := range Difficulties() {
			all = append(all, Stage{i + 1, d})
		}
	}
	return all
}

// StageOf returns the stage that options name, or the first level if they name none of the course.
func (c Course) StageOf(o Options) Stage {
	i := slices.IndexFunc(c, func(l Level) bool { return l.options.id() == o.id() })
	return Stage{max(0, i) + 1, o.Difficulty()}
}

// Has tells whether options have their level's map, as it is or as an earlier release had it.
func (c Course) Has(o Options) bool {
	level := c[c.StageOf(o).Level-1]
	return slices.Equal(o.Rows, level.options.Rows) || levelfile.Fingerprint(o.Rows) == level.file.Formerly
}

// Options returns the options that play a stage.
func (c Course) Options(s Stage, slow bool) Options {
	options := c[s.Level-1].optionsAt(s.Difficulty)
	options.Slow = slow
	return options
}

// OffersWalls tells whether a game has the Wall button. Only the course's
// levels before the first that teaches walls do not.
func (c Course) OffersWalls(o Options) bool {
	taught := slices.ContainsFunc(c[:c.StageOf(o).Level], func(l Level) bool { return l.file.Walls > 0 })
	return taught || !c.holds(o)
}

// holds tells whether options are exactly those of a stage.
func (c Course) holds(o Options) bool { return o.SameRace(c.Options(c.StageOf(o), false)) }

// Next returns the stage after one, if there is any.
func (c Course) Next(s Stage) (next Stage, exists bool) {
	return Stage{s.Level + 1, s.Difficulty}, s.Level < len(c)
}

// Win returns the stored game that clears a stage.
func (c Course) Win(s Stage) (*Record, error) {
	win := replayWin(c.Options(s, false), c[s.Level-1].wins[s.Difficulty])
	if win == nil {
		return nil, fmt.Errorf("level %d has no stored win at %s", s.Level, s.Difficulty)
	}
	return win, nil
}

// replayWin returns the game that some moves make, or nil unless they clear it.
func replayWin(options Options, moves []Move) *Record {
	game, err := record.New[Options, *State, Move](options, 0)
	for _, move := range moves {
		if err == nil {
			err = game.Play(move)
		}
	}
	if err != nil || game.State().outcome != Cleared {
		return nil
	}
	return game
}

// Summarise files a game under its level and difficulty. A shared game may bring
// a map, a pace or a par of its own, and is then practice.
func (c Course) Summarise(game *Record) history.Entry {
	options, s := game.Options(), game.State()
	entry := history.Entry{Kind: c.Kind(c.StageOf(options)), Result: history.Lost, Loss: string(s.Loss())}
	entry.Practice = !c.holds(options)
	if s.Outcome() == Cleared {
		entry.Result = history.Won
		entry.Score, entry.Grade = s.Score(), s.Grade().String()
	}
	return entry
}
