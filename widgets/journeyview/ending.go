package journeyview

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/journey"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

// ending is the sheet that follows the last level: the rabbit and the tiger under the sky that was lit.
func (g *game) ending(d journey.Difficulty) screen.Screen {
	return func(p *screen.Page) {
		env, grades := g.env, g.grades(d)
		picture := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) { drawEnding(c, size, grades) })
		onward := env.Say("journey.ending-" + d.String())
		if slices.Contains(grades, "") {
			onward = env.Say("journey.ending-stars-left")
		}
		env.Info(p, env.Say("journey.ending-title"), layout.Sized(0, 220, picture),
			controls.Heading(g.starsLit(grades), 17).Centred(),
			controls.Body(env.Say("journey.ending-story")).Centred(), controls.Note(onward).Centred())
	}
}

func drawEnding(c paint.Canvas, size fyne.Size, grades []string) {
	quarter, ground := fyne.NewSize(size.Width/2, .38*size.Height), .22*size.Height
	for i, p := range patches(grades, 0) {
		corner := paint.Pt(float32(i%2)*quarter.Width, float32(i/2)*quarter.Height)
		p.draw(c.Within(corner, 1), quarter, quarter.Height/4.5)
	}
	drawHills(c.Within(paint.Pt(0, size.Height-ground), 1), fyne.NewSize(size.Width, ground))
	feet := paint.Pt(size.Width/2, size.Height-ground/2)
	drawFigure(c, rabbitGlad, feet.Add(-.42*ground, 0), ground)
	drawFigure(c, tigerCalm, feet.Add(.42*ground, 0), ground)
}
