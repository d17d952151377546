package stage

import (
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/text"
)

// moveCard is one choice of a ranking: a sketch of its route, its name and its chance.
type moveCard struct {
	*controls.Button
	route        guide.Route
	fullName     string
	sketch       *controls.Picture
	name, chance *controls.Label
}

func newMoveCard() *moveCard {
	c := &moveCard{name: controls.Heading("", 12).Centred(), chance: controls.Heading("", 15).Centred()}
	c.name.MayCut = true // the board has the whole name
	c.sketch = controls.NewPicture(func(on paint.Canvas) { art.Sketch(on, c.route.Seat, c.route.From, c.route.Path) })
	c.Button = controls.NewCardButton("", layout.Arrange(c.arrange, c.sketch, c.name, c.chance), nil)
	return c
}

func (c *moveCard) update(w guide.Route, name, chance string) {
	isOther := w.Move != c.route.Move || w.Seat != c.route.Seat
	c.route, c.fullName, c.Name = w, name, name+" "+chance
	if isOther {
		c.sketch.Repaint()
	}
	ink := look.Colours().Ink
	if w.Pointed {
		ink = look.Colours().Background
	}
	c.name.Set(c.name.Text(), ink)
	c.chance.Set(chance, ink)
	c.Styled(controls.ChosenIf(w.Pointed))
}

// arrange puts the sketch beside the words or above them, or else leaves it out.
func (c *moveCard) arrange(size fyne.Size) {
	line := look.Zoom(17)
	area := geom.Box(size).Inset(look.Zoom(4))
	sketch := area
	if area.Width()-area.Height() >= look.Zoom(56) {
		sketch.Max.X = area.Min.X + area.Height()
		area.Min.X = sketch.Max.X + look.Zoom(2)
	} else {
		sketch.Max.Y = area.Max.Y - 2*line
	}
	layout.SetVisible(c.sketch, sketch.Height() >= look.Zoom(22))
	if c.sketch.Visible() && sketch.Max.Y < area.Max.Y {
		area.Min.Y = sketch.Max.Y
	}
	geom.Put(c.sketch, sketch)

	name := c.fullName
	if area.Width() < look.Zoom(112) {
		name, _, _ = strings.Cut(name, text.RouteSeparator)
	}
	c.name.SetText(name)
	if area.Width() >= look.Zoom(230) {
		c.name.TextSize, c.chance.TextSize = 16, 18
		chance := look.Zoom(70)
		layout.Place(c.name, area.Min.X, area.Min.Y, area.Width()-chance, area.Height())
		layout.Place(c.chance, area.Max.X-chance, area.Min.Y, chance, area.Height())
		return
	}
	line = min(area.Height()/2, look.Zoom(24))
	c.name.TextSize, c.chance.TextSize = .7*line/look.Zoom(1), .8*line/look.Zoom(1)
	layout.Place(c.name, area.Min.X, area.Centre().Y-line, area.Width(), line)
	layout.Place(c.chance, area.Min.X, area.Centre().Y, area.Width(), line)
}
