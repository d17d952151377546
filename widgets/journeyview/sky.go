package journeyview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/journey"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

// The least room for a constellation, in which no two of its stars' buttons meet.
const skyWidth, skyHeight = 288, 200

// constellation is some levels in a row, as stars.
type constellation struct {
	// key is that of its name.
	key string
	// stars are in a patch of sky of the least size, and lines joins them by their indices.
	stars []paint.Point
	lines [][2]int
}

var constellations = []constellation{
	{
		"journey.sky-dipper",
		[]paint.Point{{X: 26, Y: 112}, {X: 72, Y: 78}, {X: 118, Y: 82}, {X: 164, Y: 92}, {X: 190, Y: 168},
			{X: 250, Y: 160}, {X: 260, Y: 84}},
		[][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 6}, {6, 3}},
	},
	{
		"journey.sky-cassiopeia",
		[]paint.Point{{X: 32, Y: 80}, {X: 90, Y: 152}, {X: 144, Y: 100}, {X: 204, Y: 162}, {X: 256, Y: 74}},
		[][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 4}},
	},
	{
		"journey.sky-orion",
		[]paint.Point{{X: 34, Y: 78}, {X: 44, Y: 164}, {X: 134, Y: 164}, {X: 146, Y: 118}, {X: 158, Y: 72},
			{X: 252, Y: 62}, {X: 258, Y: 166}},
		[][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}, {4, 5}, {5, 6}, {6, 2}},
	},
	{
		"journey.sky-swan",
		[]paint.Point{{X: 34, Y: 96}, {X: 92, Y: 168}, {X: 114, Y: 112}, {X: 146, Y: 58}, {X: 252, Y: 140}},
		[][2]int{{0, 2}, {1, 2}, {2, 3}, {2, 4}},
	},
}

// patch is a constellation as one player has lit it.
type patch struct {
	constellation
	// first is the number of its first level, and grades are those of its own levels.
	first  int
	grades []string
	// chosen is the number of the level that the rabbit stands at.
	chosen int
}

// patches divides the levels' grades among the constellations.
func patches(grades []string, chosen int) (all []patch) {
	first := 1
	for _, c := range constellations {
		all = append(all, patch{c, first, grades[first-1:][:len(c.stars)], chosen})
		first += len(c.stars)
	}
	return all
}

func (c constellation) place(i int, size fyne.Size) paint.Point {
	return paint.Pt(c.stars[i].X*size.Width/skyWidth, c.stars[i].Y*size.Height/skyHeight)
}

// draw paints the patch over a size, with stars that are a side across.
func (p patch) draw(c paint.Canvas, size fyne.Size, side float32) {
	drawStardust(c, paint.Rect{Max: paint.Pt(size.Width, size.Height)}.Inset(2), 30+p.first, side/32)
	for _, ends := range p.lines {
		colour := look.Colours().Edge
		if p.grades[ends[0]] != "" && p.grades[ends[1]] != "" {
			colour = gold
		}
		c.Line(side/22, colour, p.place(ends[0], size), p.place(ends[1], size))
	}
	for i, grade := range p.grades {
		if p.first+i == p.chosen {
			c.Ring(p.place(i, size), .52*side, side/16, moonlight)
		}
		drawLevel(c.Around(p.place(i, size), side), p.first+i, grade)
	}
	if i := p.chosen - p.first; i >= 0 && i < len(p.stars) {
		drawFigure(c, rabbit, p.place(i, size).Add(0, -.84*side), .8*side)
	}
}

// drawLevel paints a lit star with its grade, or a dark one with its number.
func drawLevel(c paint.Canvas, number int, grade string) {
	if grade == "" {
		c.Circle(middle, .41, ridge)
		c.Circle(middle, .38, hill)
		c.Write(paint.Spell(strconv.Itoa(number)), middle, .36, moonlight)
		return
	}
	drawGlow(c, middle, .85, paint.Fade(gold, .6))
	drawFigure(c, star, middle, .95)
	badge := paint.Pt(.84, .84)
	c.Circle(badge, .22, night)
	c.Write(paint.Spell(grade), badge, .32, gold)
}

// sky is the levels to choose from: a picture of each constellation, under a button for each star.
type sky struct {
	box      *fyne.Container
	patches  []patch
	pictures []*controls.Picture
	buttons  []*controls.Button
}

func (g *game) newSky(tapped func(level int)) *sky {
	s := &sky{patches: patches(g.grades(g.chosen().Difficulty), 0)}
	var boxes []fyne.CanvasObject
	for n, p := range s.patches {
		picture := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
			s.patches[n].draw(c, size, look.Zoom(look.Touch))
		})
		title := controls.Heading(g.env.Say(p.key), 14)
		title.Colour = look.Colours().SoftInk
		objects := []fyne.CanvasObject{picture, title}
		for i := range p.stars {
			button := controls.NewCardButton(strconv.Itoa(p.first+i), layout.Layers(), func() { tapped(p.first + i) })
			objects, s.buttons = append(objects, button.Styled(controls.Bare)), append(s.buttons, button)
		}
		s.pictures = append(s.pictures, picture)
		boxes = append(boxes, layout.Sized(0, skyHeight, layout.Arrange(func(size fyne.Size) {
			side := look.Zoom(look.Touch)
			picture.Resize(size)
			layout.Place(title, look.Zoom(look.Gap), 0, size.Width/2, title.MinSize().Height)
			for i, button := range objects[2:] {
				at := p.place(i, size)
				layout.Place(button, at.X-side/2, at.Y-side/2, side, side)
			}
		}, objects...)))
	}
	s.box = layout.Wrap(skyWidth, 0, boxes...)
	return s
}

func (s *sky) show(grades []string, chosen int) {
	s.patches = patches(grades, chosen)
	for _, picture := range s.pictures {
		picture.Repaint()
	}
}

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
