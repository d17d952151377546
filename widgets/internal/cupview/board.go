package cupview

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/cup"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/quirks"
)

// board shows a draw. Its objects are made anew for another sheet or another size.
type board struct {
	namer
	// tapped, unless nil, opens a tie.
	tapped func(key string)

	root, parts *fyne.Container
	scroll      *controls.Scroll
	size        fyne.Size
	chart       chart
	// unveiled counts the teams that have been drawn, and ofTeam holds what shows each.
	unveiled int
	ofTeam   [][]fyne.CanvasObject
}

func newBoard(tapped func(key string)) *board {
	b := &board{tapped: tapped, parts: &fyne.Container{}, unveiled: math.MaxInt}
	b.scroll = controls.NewScroll(layout.Fitted(func(float32) float32 { return look.Zoom(b.chart.height) }, b.parts))
	b.root = layout.Arrange(func(size fyne.Size) {
		if size != b.size {
			b.size = size
			b.build()
		}
	}, b.scroll)
	return b
}

func (b *board) show(names namer) {
	b.namer = names
	b.build()
}

func (b *board) build() {
	if b.size.IsZero() {
		return
	}
	b.chart = chartOf(b.sheet, b.size.Width/look.Zoom(1), b.size.Height/look.Zoom(1))
	b.parts.Objects, b.ofTeam = nil, make([][]fyne.CanvasObject, len(b.sheet.Teams))
	for _, points := range b.chart.paths {
		for i, to := range points[1:] {
			stroke := paint.Centred(to, 2, 2).Union(paint.Centred(points[i], 2, 2))
			put(b.parts, canvas.NewRectangle(pathColour()), stroke)
		}
	}
	if b.chart.trophy.Width() > 0 {
		put(b.parts, controls.NewPicture(cast.Art("cup")), b.chart.trophy)
	}
	for _, heading := range b.chart.headings {
		put(b.parts, lettering(b.stage(heading.tie), 13, look.Colours().SoftInk).Centred(), heading.box)
	}
	if b.sheet.Form == cup.League {
		b.addTable()
	}
	for i, tie := range b.sheet.Ties {
		put(b.parts, b.card(tie, b.chart.cards[i]), b.chart.cards[i])
	}
	b.unveil(b.unveiled)
	b.scroll.Resize(b.size)
	b.scroll.Rearrange()
	b.scrollToNext()
}

func pathColour() color.NRGBA { return paint.Mix(look.Colours().Edge, look.Colours().SoftInk, .35) }

func put(parent *fyne.Container, o fyne.CanvasObject, box paint.Rect) {
	layout.Place(o, look.Zoom(box.Min.X), look.Zoom(box.Min.Y), look.Zoom(box.Width()), look.Zoom(box.Height()))
	parent.Objects = append(parent.Objects, o)
}

// lettering has a size that follows from its box, which the player's text size cannot make larger.
func lettering(text string, size float32, colour color.Color) *controls.Label {
	label := controls.Heading(text, size/look.Enlarged(1))
	label.Colour, label.MayCut = colour, true
	return label
}

func (b *board) card(tie cup.Tie, box paint.Rect) fyne.CanvasObject {
	colours, content := look.Colours(), &fyne.Container{}
	box = boxAt(0, 0, box.Width(), box.Height())
	if b.isNext(tie) {
		ring := &canvas.Rectangle{FillColor: paint.Fade(colours.Glow, .16), StrokeColor: colours.Glow}
		ring.StrokeWidth, ring.CornerRadius = look.Zoom(3), look.Zoom(look.Radius)
		put(content, ring, box)
	}
	for side, team := range tie.Sides {
		l, ink := sideIn(box, tie, side), colours.Ink
		if b.isOut(tie, side) {
			ink = colours.SoftInk
		}
		b.addTeam(content, team, l, ink)
		if mark := b.mark(tie, side); mark != "" {
			put(content, lettering(mark, l.textSize, ink).Centred(), l.end)
		} else if team != cup.Nobody && team == tie.Winner {
			put(content, controls.NewPicture(tick), l.end)
		}
	}
	if b.tapped == nil || slices.Contains(tie.Sides[:], cup.Nobody) {
		return layout.Layers(controls.CardBack(), content)
	}
	return controls.NewCardButton(b.pair(tie), content, func() { b.tapped(tie.Key) })
}

func tick(c paint.Canvas) {
	c.Line(.17, look.Colours().Good, paint.Pt(.12, .52), paint.Pt(.38, .8), paint.Pt(.86, .2))
}

func (b *board) addTeam(parent *fyne.Container, team int, l line, ink color.Color) {
	if team == cup.Nobody {
		put(parent, lettering(b.team(team), l.textSize, ink).Centred(), l.face)
		return
	}
	face, name := controls.NewPicture(cast.Face(b.sheet.Teams[team].Faces[0])), lettering(b.team(team), l.textSize, ink)
	put(parent, face, l.face)
	put(parent, name, l.name)
	b.ofTeam[team] = append(b.ofTeam[team], face, name)
}

func (b *board) addTable() {
	colours, teams := look.Colours(), len(b.sheet.Teams)
	put(b.parts, controls.CardBack(), b.chart.table)
	_, _, boxes := tableLine(b.chart.table, 0, teams)
	for i, text := range b.figures(nil) {
		put(b.parts, lettering(text, 13, colours.SoftInk).Centred(), boxes[i])
	}
	for number, standing := range b.sheet.Standings {
		l, place, boxes := tableLine(b.chart.table, number+1, teams)
		put(b.parts, lettering(strconv.Itoa(standing.Place), l.textSize, colours.SoftInk).Centred(), place)
		b.addTeam(b.parts, standing.Entrant, l, colours.Ink)
		for i, text := range b.figures(&standing) {
			put(b.parts, lettering(text, l.textSize, colours.Ink).Centred(), boxes[i])
		}
	}
}

// unveil shows only the first teams of the draw.
func (b *board) unveil(count int) {
	b.unveiled = count
	for team, parts := range b.ofTeam {
		for _, part := range parts {
			layout.SetVisible(part, team < count)
		}
	}
	quirks.Repaint(b.root)
}

func (b *board) scrollToNext() { b.scrollTo(b.isNext) }

// scrollTo brings the first tie that fits into view, and moves no further than that takes.
func (b *board) scrollTo(fits func(cup.Tie) bool) {
	i := slices.IndexFunc(b.sheet.Ties, fits)
	if i < 0 || i >= len(b.chart.cards) {
		return
	}
	card, offset := b.chart.cards[i], b.scroll.Offset()
	air := max(0, min(look.Zoom(lowestCard), (b.size.Height-look.Zoom(card.Height()))/2))
	b.scroll.By(min(0, look.Zoom(card.Min.Y)-air-offset) + max(0, look.Zoom(card.Max.Y)+air-offset-b.size.Height))
}
