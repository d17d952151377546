package yutnoriview

import (
	"slices"

	"fyne.io/fyne/v2"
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
	names      namer
	tapped     func()
	seat       uint8
	name, wins *controls.Label
	// well marks where the picture has the pieces.
	well    *fyne.Container
	picture *controls.Picture
	shown   sideState
	content *fyne.Container
}

type sideState struct {
	waiting, finished int
	inTurn, mayEnter  bool
}

// isFarOff tells whether the window is so large that it is likely read from across a room.
func isFarOff() bool { return look.Zoom(1) > 1 }

func newSideCard(n namer, seat uint8) *sideCard {
	c := &sideCard{seat: seat, well: layout.Layers(), name: controls.Heading(n.card(seat), 14)}
	c.Label = n.card(seat)
	c.picture = controls.NewDrawing(func(on paint.Canvas, size fyne.Size) { c.draw(on, size, int(n.options.Rules.Pieces)) })
	c.name.MayCut = n.options.Sides[seat].Name != ""
	c.wins = controls.Heading("", 14)
	c.names = n
	title := layout.Row(2, layout.Grow(layout.Arrange(c.arrangeTitle, c.name, c.wins)))
	if len(n.options.Sides) > 2 && n.options.Sides[seat].Computer != yutnori.Person && !n.onlyOfKind(seat) {
		title.Add(layout.Sized(14, 0, controls.NewPicture(computerArt)))
	}
	if isFarOff() {
		c.name.TextSize = 16
	}
	wellHeight := func(width float32) float32 { return max(look.Zoom(25), min(width/5, look.Zoom(36))) }
	well := layout.Fitted(wellHeight, c.well)
	c.content = layout.Layers(c.picture, layout.Pad(4, 3.5, layout.Column(0, layout.Pad(3, 0, layout.Exactly(0, c.name.MinSize().Height, title)), well)))
	c.ExtendBaseWidget(c)
	return c
}

// arrangeTitle leaves the wins out where the name needs the room.
func (c *sideCard) arrangeTitle(size fyne.Size) {
	wins := c.wins.MinSize().Width + look.Gap
	layout.SetVisible(c.wins, c.wins.Text() != "" && .8*c.name.MinSize().Width+wins <= size.Width)
	if c.wins.Visible() {
		size.Width -= wins
		layout.Place(c.wins, size.Width+look.Gap, 0, wins-look.Gap, size.Height)
	}
	c.name.Resize(size)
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
	case w.mark == pit && w.seat == c.seat:
		waiting -= w.carried
	case w.effect == finishes && w.seat == c.seat:
		finished -= w.carried
	}
	inTurn, ink := s.state.Seat == c.seat, look.Colours().Ink
	if s.state.Over() {
		inTurn = s.state.Winner() == c.seat
	}
	if inTurn {
		ink = art.Lacquers[c.seat].Lettering
	}
	c.name.Set(c.name.Text(), ink)
	if s.options.Series != (yutnori.Series{}) {
		c.wins.Set(c.names.env.Count("yutnori.win-count", s.score[c.seat]), ink)
	}
	if next := (sideState{waiting, finished, inTurn, inTurn && slices.Contains(s.movable, yutnori.Waiting)}); next != c.shown {
		c.shown = next
		c.picture.Repaint()
	}
}

func (c *sideCard) draw(on paint.Canvas, size fyne.Size, pieces int) {
	p := look.Colours()
	back, floor := p.Card, paint.Mix(p.Card, p.Board, .6)
	if c.shown.inTurn {
		back = art.Lacquers[c.seat].Banner
	}
	edge := floor
	if c.shown.mayEnter {
		edge = art.Gold
	}
	corner, _ := layout.Locate(c.content, c.well)
	well := boxAt(corner, c.well.Size())
	drawPlate(on, boxAt(fyne.Position{}, size), look.Radius, back, back)
	drawPlate(on, well, look.Radius-4, floor, edge)
	side := min(well.Height(), (well.Width()-look.Zoom(4))/float32(pieces))
	along := func(i int) float32 { return look.Zoom(2) + (float32(i)+.5)*side }
	for i := range c.shown.waiting {
		art.Piece(on.Around(well.At(0, .52).Add(along(i), 0), side), c.seat)
	}
	for i := range c.shown.finished {
		art.Star(on.Around(well.At(1, .48).Add(-along(i), 0), side*.84))
	}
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
