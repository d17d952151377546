package journeyview

import (
	"math"
	"slices"

	"madang/gamecore/journey"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

// ending is the sheet that follows the last level. Each level that has been
// cleared at a difficulty is a lit star in its sky.
func (g *game) ending(d journey.Difficulty) screen.Screen {
	return func(p *screen.Page) {
		env, grades := g.env, g.grades(d)
		sky := layout.Sized(0, 220, controls.NewPicture(func(c paint.Canvas) { drawSky(c, grades) }))
		onward := env.Say("journey.ending-" + d.String())
		if slices.Contains(grades, "") {
			onward = env.Say("journey.ending-stars-left")
		}
		env.Info(p, env.Say("journey.ending-title"), sky,
			controls.Heading(g.starsFound(grades), 17).Centred(),
			controls.Body(env.Say("journey.ending-story")).Centred(), controls.Note(onward).Centred())
	}
}

// drawSky draws the levels as a spiral of stars that ends in the middle, larger for the top grade.
func drawSky(c paint.Canvas, grades []string) {
	c.Box(paint.Pt(0, 0), 1, 1, .06, night)
	places := make([]paint.Point, len(grades))
	for i := range places {
		out := math.Sqrt(float64(len(grades)-1-i) / float64(len(grades)))
		sin, cos := math.Sincos(4.5 * math.Pi * out)
		radius := 0.08*math.Ceil(out) + 0.36*out
		places[i] = middle.Add(float32(radius*cos), float32(radius*sin))
	}
	c.Line(.005, stone, places...)
	drawStar(c.Around(middle, .26))
	for i, grade := range grades[:len(grades)-1] {
		switch grade {
		case "":
			c.Star(places[i], .025, stone)
		case journey.GradeS.String():
			c.Star(places[i], .05, gold)
		default:
			c.Star(places[i], .035, gold)
		}
	}
}
