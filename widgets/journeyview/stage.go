package journeyview

import (
	"fmt"
	"slices"
	"strconv"
	"sync"

	"madang/gamecore/journey"
	"madang/gamecore/record"
	"madang/resources/levels"
)

var shipped = sync.OnceValue(func() []journey.Level {
	all, err := journey.LoadLevels(levels.Files())
	if err != nil {
		panic(fmt.Sprintf("journeyview: the embedded levels are broken: %v", err))
	}
	return all
})

// stage is a shipped level, numbered from 1, at a difficulty.
type stage struct {
	level    int
	hardcore bool
}

// stageOf returns the shipped stage that is nearest to options, which may come from a file.
func stageOf(o journey.Options) stage { return stage{max(1, min(o.Level, len(shipped()))), o.Hardcore} }

func stages() []stage {
	var all []stage
	for i := range shipped() {
		all = append(all, stage{i + 1, false}, stage{i + 1, true})
	}
	return all
}

func (s stage) options() journey.Options { return shipped()[s.level-1].Options(s.hardcore) }
func (s stage) number() string           { return strconv.Itoa(s.level) }

func (s stage) paced(slow bool) journey.Options {
	options := s.options()
	options.Slow = slow
	return options
}

func (s stage) next() (next stage, exists bool) {
	return stage{s.level + 1, s.hardcore}, s.level < len(shipped())
}

func difficulty(hardcore bool) string {
	if hardcore {
		return "hardcore"
	}
	return "normal"
}

// kind names the stage in the history and the best scores, in a way that sorts by level.
func (s stage) kind() string { return fmt.Sprintf("%02d/%s", s.level, difficulty(s.hardcore)) }

// win returns the stored game that clears the stage.
func (s stage) win() (*journey.Record, error) {
	played, err := record.New[journey.Options, *journey.State, journey.Move](s.options(), 0)
	for _, move := range shipped()[s.level-1].Win(s.hardcore) {
		if err == nil {
			err = played.Play(move)
		}
	}
	return played, err
}

func (g *game) levelName(s stage) string {
	return s.number() + ". " + g.env.Say("journey.level-"+s.number()+".name")
}

func (g *game) levelTip(s stage) string { return g.env.Say("journey.level-" + s.number() + ".tip") }

func (g *game) difficultyName(hardcore bool) string {
	return g.env.Say("journey.difficulty-" + difficulty(hardcore))
}

func (g *game) stageName(o journey.Options) string {
	name := g.env.Say("journey.own-map")
	if s := stageOf(o); slices.Equal(o.Rows, s.options().Rows) {
		name = g.levelName(s)
	}
	if o.Hardcore {
		name += " · " + g.difficultyName(true)
	}
	if o.Slow {
		name += " · " + g.env.Say("journey.slow")
	}
	return name
}
