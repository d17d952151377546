package journeyview

import (
	"fmt"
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

func firstLevel() journey.Options {
	return course().Options(journey.Stage{Level: 1, Difficulty: journey.Easy}, false)
}

// chosen returns the stage of the set-up.
func (g *game) chosen() journey.Stage { return course().StageOf(g.run.Slot.Options()) }

// paced returns a stage's options at the pace that the player has chosen.
func (g *game) paced(s journey.Stage) journey.Options {
	return course().Options(s, g.run.Slot.Options().Slow)
}

func number(s journey.Stage) string { return strconv.Itoa(s.Level) }

// levelKey is the stem of a level's messages, which go by its ID.
func levelKey(s journey.Stage) string { return "journey.level-" + strconv.Itoa(course().ID(s)) }

func (g *game) levelName(s journey.Stage) string {
	return number(s) + ". " + g.env.Say(levelKey(s)+".name")
}

func (g *game) levelTip(s journey.Stage) string { return g.env.Say(levelKey(s) + ".tip") }

func (g *game) difficultyName(d journey.Difficulty) string {
	return g.env.Say("journey.difficulty-" + d.String())
}

func (g *game) stageName(o journey.Options) string {
	name := g.env.Say("journey.own-map")
	if course().Has(o) {
		name = g.levelName(course().StageOf(o))
	}
	if o.Difficulty() != journey.Normal {
		name += " · " + g.difficultyName(o.Difficulty())
	}
	if o.Slow {
		name += " · " + g.env.Say("journey.slow")
	}
	return name
}
