package teams

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// card is one side: its name, and its people or its computer.
type card struct {
	*fyne.Container
	back    *canvas.Rectangle
	members *fyne.Container
}

// colours returns the colour of a seat's card, and one that can be read on it.
func colours(seat int) (fill, ink color.NRGBA) {
	const yellow = 3
	p := look.Colours()
	seat %= len(p.Sides)
	switch isDark := p.Background.R < p.Ink.R; {
	case isDark:
		return paint.Mix(p.Sides[seat], p.Background, .6), p.Ink
	case seat == yellow:
		return p.Sides[seat], p.Ink
	}
	return p.Sides[seat], paint.RGB(0xFFFFFF)
}

func newCard(e editor, seat int, chips []fyne.CanvasObject) *card {
	fill, ink := colours(seat)
	c := &card{members: layout.Layers(chips...)}
	c.back = &canvas.Rectangle{FillColor: fill, StrokeColor: look.Colours().Ink, CornerRadius: look.Zoom(look.Radius)}
	rows := layout.Column(chipGap, e.heading(seat, ink))
	switch side := e.sides()[seat]; {
	case !side.IsPerson():
		face := e.opponent(side.Computer)
		name := controls.Heading(cast.Name(e.env.Book, face), 15).Centred()
		name.Colour = ink
		rows.Add(layout.Grow(layout.Middle(layout.Column(0, square(64, cast.Face(face)), name))))
	case len(chips) == 0:
		note := controls.Note(e.env.Say("people.empty-side")).Centred()
		note.Colour = ink
		rows.Add(layout.Grow(layout.Middle(layout.Pad(4, 6, note))))
	}
	if len(chips) > 0 {
		rows.Add(c.members)
	}
	c.Container = layout.Layers(c.back, layout.Pad(5, 5, rows))
	return c
}

func (c *card) light(isLit bool) {
	var width float32
	if isLit {
		width = look.Zoom(3)
	}
	if width != c.back.StrokeWidth {
		c.back.StrokeWidth = width
		c.back.Refresh()
	}
}

// heading is a side's name, which opens its sheet if there is anything to change there.
func (e editor) heading(seat int, ink color.NRGBA) fyne.CanvasObject {
	line := e.titleOf(seat, ink)
	if e.Rename == nil && e.SetComputer == nil && e.RemoveSide == nil {
		return layout.Sized(0, look.Touch, layout.Pad(4, 0, line))
	}
	line.Add(square(18, func(c paint.Canvas) { pencil(c, ink) }))
	open := func() { e.openSide(seat) }
	return controls.NewCardButton(e.sideName(seat), layout.Pad(4, 0, line), open).Styled(controls.Bare)
}

func (e editor) titleOf(seat int, ink color.NRGBA) *fyne.Container {
	name := controls.Heading(e.sideName(seat), 17)
	name.Colour, name.MayCut = ink, true
	if e.Badge == nil {
		return layout.Row(6, layout.Grow(name))
	}
	badge := square(28, func(c paint.Canvas) {
		c.Circle(paint.Pt(.5, .5), .5, look.Colours().Card)
		e.Badge(seat)(c.Around(paint.Pt(.5, .5), .8))
	})
	return layout.Row(6, badge, layout.Grow(name))
}

func square(side float32, art controls.Art) fyne.CanvasObject {
	return container.NewCenter(layout.Sized(side, side, controls.NewPicture(art)))
}

func pencil(c paint.Canvas, ink color.Color) {
	c = c.Turned(paint.Pt(.5, .5), .785)
	c.Box(paint.Pt(.38, 0), .24, .16, .05, ink)
	c.Box(paint.Pt(.38, .22), .24, .5, 0, ink)
	c.Polygon(ink, paint.Pt(.38, .78), paint.Pt(.62, .78), paint.Pt(.5, 1))
}
