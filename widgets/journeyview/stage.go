package journeyview

import (
	"fmt"
	"strconv"
	"sync"

	"madang/gamecore/journey"
	"madang/resources/levels"
)

// atlas is the shipped levels and mazes.
var atlas = sync.OnceValue(func() journey.Atlas {
	all, err := journey.LoadAtlas(levels.Files())
	if err != nil {
		panic(fmt.Sprintf("journeyview: the embedded levels are broken: %v", err))
	}
	return all
})

func firstLevel() journey.Options {
	return atlas().Options(journey.Stage{Level: 1, Difficulty: journey.Easy}, false)
}

// chosen returns the stage of the set-up.
func (g *game) chosen() journey.Stage { return atlas().StageOf(g.run.Slot.Options()) }

func (g *game) isSlow() bool { return g.run.Slot.Options().Slow }

// paced returns a stage's options at the pace that the player has chosen.
func (g *game) paced(s journey.Stage) journey.Options { return atlas().Options(s, g.isSlow()) }

// levelKey is the stem of a level's messages, which go by its ID.
func levelKey(s journey.Stage) string { return "journey.level-" + strconv.Itoa(atlas().ID(s)) }

func (g *game) levelName(s journey.Stage) string {
	return strconv.Itoa(s.Level) + ". " + g.env.Say(levelKey(s)+".name")
}

func (g *game) tip(o journey.Options) string {
	if atlas().Has(o) {
		return g.env.Say(levelKey(atlas().StageOf(o)) + ".tip")
	}
	return g.env.Say("journey.any-tip")
}

func (g *game) difficultyName(d journey.Difficulty) string {
	return g.env.Say("journey.difficulty-" + d.String())
}

func (g *game) mapName(o journey.Options) string {
	switch {
	case atlas().Has(o):
		return g.levelName(atlas().StageOf(o))
	case atlas().IsMaze(o):
		return g.env.Say("journey.maze")
	}
	return g.env.Say("journey.own-map")
}

// paceName is the difficulty, and Slow if that is on.
func (g *game) paceName(o journey.Options) string {
	if o.Slow {
		return g.difficultyName(o.Difficulty()) + " · " + g.env.Say("journey.slow")
	}
	return g.difficultyName(o.Difficulty())
}

// stageName leaves the usual pace unsaid.
func (g *game) stageName(o journey.Options) string {
	if o.Difficulty() == journey.Normal && !o.Slow {
		return g.mapName(o)
	}
	return g.mapName(o) + " · " + g.paceName(o)
}
