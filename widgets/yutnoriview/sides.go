package yutnoriview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
)

// sideCard shows a side's name, its waiting pieces, and a star for each that has finished.
type sideCard struct {
	widget.BaseWidget
	controls.Described
	tapped            func()
	seat              uint8
	back, well        *canvas.Rectangle
	name              *controls.Label
	pieces            *controls.Picture
	waiting, finished int
	content           *fyne.Container
}

// isFarOff tells whether the window is so large that it is likely read from across a room.
func isFarOff() bool { return look.Zoom(1) > 1 }

func newSideCard(n namer, seat uint8) *sideCard {
	c := &sideCard{seat: seat, back: controls.CardBack(), name: controls.Heading(n.card(seat), 14)}
	c.Label = n.card(seat)
	c.well = &canvas.Rectangle{StrokeColor: art.Gold, CornerRadius: look.Zoom(10)}
	c.pieces = controls.NewDrawing(func(on paint.Canvas, size fyne.Size) {
		side := min(size.Height, size.Width/float32(n.options.Rules.Pieces))
		for i := range c.waiting {
			art.Piece(on.Around(paint.Pt((float32(i)+.5)*side, size.Height*.52), side), seat)
		}
		for i := range c.finished {
			art.Star(on.Around(paint.Pt(size.Width-(float32(i)+.5)*side, size.Height*.48), side*.84))
		}
	})
	c.name.MayCut = n.options.Sides[seat].Name != ""
	title := layout.Row(2, layout.Grow(c.name))
	if len(n.options.Sides) > 2 && n.options.Sides[seat].Computer != yutnori.Person && !n.onlyOfKind(seat) {
		title.Add(layout.Sized(14, 0, controls.NewPicture(computerArt)))
	}
	if isFarOff() {
		c.name.TextSize = 16
	}
	wellHeight := func(width float32) float32 { return max(look.Zoom(25), min(width/5, look.Zoom(36))) }
	well := layout.Fitted(wellHeight, layout.Layers(c.well, layout.Pad(2, 0, c.pieces)))
	c.content = layout.Layers(c.back, layout.Pad(4, 3.5, layout.Column(0, layout.Pad(3, 0, title), well)))
	c.ExtendBaseWidget(c)
	return c
}

func (c *sideCard) show(s picture) {
	waiting, finished := s.state.Count(c.seat, yutnori.Waiting), s.state.Count(c.seat, yutnori.Finished)
	// A piece that is on its way is not with its side.
	switch w := s.call.after; {
	case s.walk != nil && s.walk.seat == c.seat && s.walk.From == yutnori.Waiting:
		waiting = max(0, waiting-1)
	case w == nil || s.call.still:
	case w.effect == catches && w.rival == c.seat:
		waiting -= w.met
	case w.effect == finishes && w.seat == c.seat:
		finished -= w.carried
	}
	if waiting != c.waiting || finished != c.finished {
		c.waiting, c.finished = waiting, finished
		c.pieces.Repaint()
	}
	p, inTurn := look.Colours(), s.state.Seat == c.seat
	fill, ink := p.Card, p.Ink
	c.well.FillColor, c.well.StrokeWidth = paint.Mix(p.Card, p.Board, .55), 0
	if inTurn {
		fill, ink = art.Lacquers[c.seat].Banner, art.Lacquers[c.seat].Lettering
	}
	if inTurn && slices.Contains(s.movable, yutnori.Waiting) {
		c.well.StrokeWidth = look.Zoom(2)
	}
	c.back.FillColor = fill
	c.name.Set(c.name.Text(), ink)
	c.back.Refresh()
}

func (c *sideCard) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }
func (c *sideCard) HeightFor(width float32) float32     { return layout.HeightFor(c.content, width) }
func (c *sideCard) Children() []fyne.CanvasObject       { return []fyne.CanvasObject{c.content} }

func (c *sideCard) Tapped(*fyne.PointEvent) {
	if c.tapped != nil {
		c.tapped()
	}
}

// sides holds the sides' cards.
type sides struct {
	*fyne.Container
	cards []*sideCard
}

func newSides(names namer) sides {
	var s sides
	var cards []fyne.CanvasObject
	for seat := range uint8(len(names.options.Sides)) {
		s.cards = append(s.cards, newSideCard(names, seat))
		cards = append(cards, s.cards[seat])
	}
	switch {
	case len(cards) == 2:
		s.Container = layout.Wrap(120, 6, cards...)
	case len(cards) == 4 && isFarOff():
		s.Container = layout.Grid(2, 6, cards...)
	default:
		s.Container = layout.Wrap(68, 6, cards...)
	}
	return s
}

func (s sides) show(shown picture) {
	for _, card := range s.cards {
		card.show(shown)
	}
}
