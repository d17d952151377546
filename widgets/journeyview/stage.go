package journeyview

import (
	"fmt"
	"slices"
	"strconv"
	"sync"

	"madang/gamecore/journey"
	"madang/resources/levels"
)

// course is the shipped levels.
var course = sync.OnceValue(func() journey.Course {
	all, err := journey.LoadLevels(levels.Files())
	if err != nil {
		panic(fmt.Sprintf("journeyview: the embedded levels are broken: %v", err))
	}
	return all
})

func firstLevel() journey.Options { return course().Options(journey.Stage{Level: 1}, false) }

// paced returns a stage's options at the pace that the player has chosen.
func (g *game) paced(s journey.Stage) journey.Options {
	return course().Options(s, g.run.Slot.Options().Slow)
}

func number(s journey.Stage) string { return strconv.Itoa(s.Level) }

func difficulty(hardcore bool) string { return journey.Stage{Hardcore: hardcore}.Difficulty() }

func (g *game) levelName(s journey.Stage) string {
	return number(s) + ". " + g.env.Say("journey.level-"+number(s)+".name")
}

func (g *game) levelTip(s journey.Stage) string {
	return g.env.Say("journey.level-" + number(s) + ".tip")
}

func (g *game) difficultyName(hardcore bool) string {
	return g.env.Say("journey.difficulty-" + difficulty(hardcore))
}

func (g *game) stageName(o journey.Options) string {
	name := g.env.Say("journey.own-map")
	if s := course().StageOf(o); slices.Equal(o.Rows, course().Options(s, false).Rows) {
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
