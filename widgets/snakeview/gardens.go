package snakeview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/snake/course"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/snakeview/internal/art"
)

const noChoice = -1

// Sizes of the path.
const (
	stopsInRow          = 4
	stopSide, rowHeight = 56, 72
	pathCell            = 24
)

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
			art.Stop{Number: place + 1, Medal: medal, IsOpen: progress.IsOpen(place), IsChosen: place == g.choice()}.Draw(c)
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
	tip := layout.Sized(0, look.Enlarged(36), controls.Note(g.translate(chosen.Tip)).Within(2)) // so that nothing shifts
	return layout.Row(look.Margin,
		layout.Sized(88, 88, controls.NewPicture(func(c paint.Canvas) { drawGarden(c, options) })),
		layout.Grow(layout.Column(2, controls.Heading(strconv.Itoa(place+1)+" · "+g.gardenName(place), 17), tip,
			newGoalBar(chosen.Plan, g.best(options).Score).box)))
}

// newPath winds through the stops. The snake lies along it, up to the first garden without a medal.
func newPath(progress course.Progress, stops []fyne.CanvasObject) fyne.CanvasObject {
	lawn := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		cell, way := look.Zoom(pathCell), pathThrough(len(stops), size)
		art.Lawn(c, paint.Rect{Max: paint.Pt(size.Width, size.Height)}, cell, way)
		drawTravelled(c.Within(paint.Point{}, cell), way, cell, slices.Index(progress, garden.NoMedal))
	})
	rows := (len(stops) + stopsInRow - 1) / stopsInRow
	return layout.Sized(0, float32(rows*rowHeight), layout.Arrange(func(size fyne.Size) {
		lawn.Resize(size)
		side := look.Zoom(stopSide)
		for place, at := range pathThrough(len(stops), size)[1 : len(stops)+1] {
			layout.Place(stops[place], at.X-side/2, at.Y-side/2, side, side)
		}
	}, append([]fyne.CanvasObject{lawn}, stops...)...))
}

// pathThrough returns the middles of the stops, between a point before the first and one after the last.
func pathThrough(stops int, size fyne.Size) []paint.Point {
	left, right := look.Zoom(stopSide+look.Gap), size.Width-look.Zoom(stopSide)
	at := func(row int, along float32) paint.Point {
		if row%2 == 1 {
			along = 1 - along
		}
		return paint.Pt(left+along*(right-left), look.Zoom(rowHeight)*(float32(row)+.5))
	}
	way := []paint.Point{at(0, 0).Add(-look.Zoom(stopSide-6), 0)}
	for place := range stops {
		way = append(way, at(place/stopsInRow, float32(place%stopsInRow)/(stopsInRow-1)))
	}
	last := way[stops]
	return append(way, last.Polar(look.Zoom(.7*stopSide), way[stops-1].Heading(last)))
}

// drawTravelled lays the snake along a way, up to the stop at a place, or with none to the end.
func drawTravelled(c paint.Canvas, way []paint.Point, cell float32, place int) {
	var bends []paint.Point
	for _, at := range way {
		bends = append(bends, paint.Pt(at.X/cell, at.Y/cell))
	}
	face := art.Face{Mood: art.Glad}
	if place >= 0 {
		bends, face.Mood = bends[:place+2], art.Hungry
	}
	before, head := bends[len(bends)-2], &bends[len(bends)-1]
	switch {
	case head.Y > before.Y:
		face.Heading, face.Gaze = grid.Down, 2
	case head.X < before.X:
		face.Heading, face.Gaze = grid.Left, 4
	default:
		face.Heading = grid.Right
	}
	if place >= 0 {
		*head = head.Polar(1.6, head.Heading(before))
	}
	art.Body(c, bends...)
	face.Draw(c.Around(*head, art.HeadSpan))
}
