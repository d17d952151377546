package yutnoriview

import (
	"strings"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
)

// moveCard is one choice of a ranking: a sketch of its route, its name and its chance.
type moveCard struct {
	*controls.Button
	way          way
	fullName     string
	sketch       *controls.Picture
	name, chance *controls.Label
}

func newMoveCard() *moveCard {
	c := &moveCard{name: controls.Heading("", 12).Centred(), chance: controls.Heading("", 15).Centred()}
	c.name.MayCut = true // the board has the whole name
	c.sketch = controls.NewPicture(func(on paint.Canvas) { art.Sketch(on, c.way.seat, c.way.From, c.way.route) })
	c.Button = controls.NewCardButton("", layout.Arrange(c.arrange, c.sketch, c.name, c.chance), nil)
	return c
}

func (c *moveCard) show(w way, name, chance string) {
	isOther := w.Move != c.way.Move || w.seat != c.way.seat
	c.way, c.fullName, c.Name = w, name, name+" "+chance
	if isOther {
		c.sketch.Repaint()
	}
	ink := look.Colours().Ink
	if w.pointed {
		ink = look.Colours().Background
	}
	c.name.Set(c.name.Text(), ink)
	c.chance.Set(chance, ink)
	c.Styled(controls.ChosenIf(w.pointed))
}

// arrange puts the sketch beside the words or above them, or else leaves it out.
func (c *moveCard) arrange(size fyne.Size) {
	line := look.Zoom(17)
	text := boxAt(fyne.Position{}, size).Inset(look.Zoom(4))
	sketch := text
	if text.Width()-text.Height() >= look.Zoom(56) {
		sketch.Max.X = text.Min.X + text.Height()
		text.Min.X = sketch.Max.X + look.Zoom(2)
	} else {
		sketch.Max.Y = text.Max.Y - 2*line
	}
	layout.SetVisible(c.sketch, sketch.Height() >= look.Zoom(22))
	if c.sketch.Visible() && sketch.Max.Y < text.Max.Y {
		text.Min.Y = sketch.Max.Y
	}
	put(c.sketch, sketch)

	name := c.fullName
	if text.Width() < look.Zoom(112) {
		name, _, _ = strings.Cut(name, wayNameSeparator)
	}
	c.name.SetText(name)
	if text.Width() >= look.Zoom(230) {
		c.name.TextSize, c.chance.TextSize = 16, 18
		chance := look.Zoom(70)
		layout.Place(c.name, text.Min.X, text.Min.Y, text.Width()-chance, text.Height())
		layout.Place(c.chance, text.Max.X-chance, text.Min.Y, chance, text.Height())
		return
	}
	line = min(text.Height()/2, look.Zoom(24))
	c.name.TextSize, c.chance.TextSize = .7*line/look.Zoom(1), .8*line/look.Zoom(1)
	layout.Place(c.name, text.Min.X, text.Centre().Y-line, text.Width(), line)
	layout.Place(c.chance, text.Min.X, text.Centre().Y, text.Width(), line)
}
