package snakeview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/snakeview/internal/art"
)

const noChoice = -1

func (g *game) gardensItem() screen.MenuItem {
	return screen.MenuItem{Title: g.env.Say("snake.gardens"), Do: func() { g.env.Push(g.SetUp) }}
}

func (g *game) choice() int {
	if g.chosen == noChoice {
		return g.progress().Next()
	}
	return g.chosen
}

func (g *game) startGarden(place int) {
	g.chosen = noChoice
	g.run.Start(allGardens().Options(place))
}

// SetUp is the path of gardens.
func (g *game) SetUp(p *screen.Page) {
	env, progress, free := g.env, g.progress(), g.freePlayItem()
	about := layout.Layers(g.aboutGarden(g.choice()))
	var stops []fyne.CanvasObject
	var pictures []*controls.Picture
	for place, medal := range progress {
		picture := controls.NewPicture(func(c paint.Canvas) {
			isChosen := place == g.choice()
			art.Stop{Number: place + 1, Medal: medal, IsOpen: progress.IsOpen(place), IsChosen: isChosen}.Draw(c)
		})
		stop := controls.NewCardButton(g.gardenName(place), picture, func() {
			before := g.choice()
			if place == before {
				p.Confirm()
				return
			}
			g.chosen = place
			pictures[before].Repaint()
			picture.Repaint()
			about.Objects[0] = g.aboutGarden(place)
			env.Relayout()
		}).Styled(controls.Bare)
		stop.SetEnabled(progress.IsOpen(place))
		stops, pictures = append(stops, stop), append(pictures, picture)
	}
	env.SetUpSheet(p, screen.SetUp{
		Game: allGardens().Options(0).Game(), Progress: g, HowTo: g.howTo(),
		Rows: []fyne.CanvasObject{
			newPath(progress, stops), about, controls.Link(free.Title, env.Say("snake.free-detail"), free.Do),
		},
		Start: func() { g.startGarden(g.choice()) },
	})
	if progress.Won() > 0 {
		p.Title += " · " + g.gardensWon(progress.Won())
	}
}

// aboutGarden shows a garden in small, beside its name, its tip and the best on the way to its medals.
func (g *game) aboutGarden(place int) fyne.CanvasObject {
	chosen, options := allGardens()[place], allGardens().Options(place)
	// The tip has a fixed height, so that choosing shifts no stop from under a finger.
	tip := layout.Sized(0, look.Enlarged(36), controls.Note(g.translate(chosen.Tip)).Within(2))
	return layout.Row(look.Margin,
		layout.Sized(88, 88, controls.NewPicture(func(c paint.Canvas) { drawGarden(c, options) })),
		layout.Grow(layout.Column(2, controls.Heading(strconv.Itoa(place+1)+" · "+g.gardenName(place), 17), tip,
			newGoalBar(chosen.Plan, g.best(options).Score).box)))
}
