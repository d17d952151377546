package snakeview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/saves"
	"madang/gamecore/snake"
	"madang/gamecore/snake/course"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
	"madang/widgets/snakeview/internal/art"
)

func kindOf(options snake.Options) string {
	options.Watch = false
	kind, _ := options.ScoreKey()
	return kind
}

// best is the one that every screen shows.
func (g *game) best(options snake.Options) saves.Best { return g.run.Best(kindOf(options)) }

// bestToPass leaves out the game in progress.
func (g *game) bestToPass(options snake.Options) int { return g.run.Bests.Of(kindOf(options)).Score }

func (g *game) bestOfAll() (score int) {
	for _, options := range variants() {
		score = max(score, g.best(options).Score)
	}
	return score
}

// result puts a score beside its medal, if it has one.
func (g *game) result(score string, medal garden.Medal) string {
	if medal == garden.NoMedal {
		return score
	}
	return g.env.Say("snake.medal-"+medal.String()) + " · " + score
}

func medalArt(medal garden.Medal) controls.Art { return func(c paint.Canvas) { art.Medal(c, medal) } }

func (g *game) Describe(entry history.Entry) catalog.Description {
	medal := course.MedalOf(entry.Grade)
	described := catalog.Description{Outcome: g.result(g.env.Count("snake.points", entry.Score), medal)}
	if medal != garden.NoMedal {
		described.Badge = medalArt(medal)
	}
	for order, options := range variants() {
		if kindOf(options) == entry.Kind {
			described.Kind, described.Order = g.variantName(options), order
		}
	}
	return described
}

func (g *game) statistics([]history.Entry) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, options := range variants() {
		if best := g.best(options); best.Score > 0 {
			result := g.result(strconv.Itoa(best.Score), course.MedalOf(best.Grade))
			rows = append(rows, controls.Line(g.variantName(options), result))
		}
	}
	return controls.ListCard(g.env.Say("snake.best-scores"), rows)
}
