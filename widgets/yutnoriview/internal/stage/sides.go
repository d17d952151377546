package stage

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/text"
)

// SideCard shows a side's name, its waiting pieces, and a star for each that has finished.
type SideCard struct {
	widget.BaseWidget
	controls.Described
	names                text.Namer
	tapped               func(seat uint8)
	seat                 uint8
	name, wins, bareWins *controls.Label
	// well marks where the picture has the pieces.
	well    *fyne.Container
	picture *controls.Picture
	face    *portrait
	shown   sideState
	content *fyne.Container
}

type sideState struct {
	waiting, finished int
	inTurn, mayEnter  bool
}

func newSideCard(n text.Namer, seat uint8, tapped func(uint8)) *SideCard {
	c := &SideCard{
		names: n, tapped: tapped, seat: seat, well: layout.Layers(), name: controls.Heading(n.Side(seat), 14),
	}
	c.Label = n.Side(seat)
	c.picture = controls.NewDrawing(func(on paint.Canvas, size fyne.Size) {
		c.draw(on, size, int(n.Options.Rules.Pieces))
	})
	c.name.MayCut = n.Options.Sides[seat].Title() != "" || n.Options.Series != yutnori.Series{}
	c.wins, c.bareWins = controls.Heading("", 14), controls.Heading("", 14)
	title := layout.Row(2, layout.Grow(layout.Arrange(c.arrangeTitle, c.name, c.wins, c.bareWins)))
	if look.IsFarOff() {
		c.name.TextSize = 16
	}
	wellHeight := func(width float32) float32 { return max(look.Zoom(25), min(width/5, look.Zoom(36))) }
	well := layout.Fitted(wellHeight, c.well)
	heading := layout.Pad(3, 0, layout.Exactly(0, c.name.MinSize().Height, title))
	parts := layout.Row(0, layout.Grow(layout.Column(0, heading, well)))
	c.face = newPortrait()
	switch {
	case len(n.Faces(seat)) == 0:
	case len(n.Options.Sides) == 2 || look.IsFarOff():
		parts.Objects = slices.Insert(parts.Objects, 0, fyne.CanvasObject(layout.Sized(42, 0, c.face.Picture)))
	default:
		title.Add(layout.Sized(17, 0, c.face.Picture))
	}
	c.content = layout.Layers(c.picture, layout.Pad(4, 3.5, parts))
	c.ExtendBaseWidget(c)
	return c
}

// arrangeTitle always has the wins whole: as a bare number where the name needs the space.
func (c *SideCard) arrangeTitle(size fyne.Size) {
	gap := look.Zoom(4)
	isWide := .8*c.name.MinSize().Width+gap+c.wins.MinSize().Width <= size.Width
	layout.SetVisible(c.wins, c.wins.Text() != "" && isWide)
	layout.SetVisible(c.bareWins, c.wins.Text() != "" && !isWide)
	for _, wins := range []*controls.Label{c.wins, c.bareWins} {
		if width := wins.MinSize().Width; wins.Visible() {
			layout.Place(wins, size.Width-width, 0, width, size.Height)
			size.Width -= width + gap
		}
	}
	layout.Place(c.name, 0, 0, size.Width, size.Height)
}

func (c *SideCard) update(s scene.Picture) {
	c.face.update(c.names, s.Standing, c.seat)
	waiting, finished := s.State.Count(c.seat, yutnori.Waiting), s.State.Count(c.seat, yutnori.Finished)
	// A piece that is on its way is not with its side.
	switch w := s.Call.After; {
	case s.Walk != nil && s.Walk.Seat == c.seat && s.Walk.From == yutnori.Waiting:
		waiting = max(0, waiting-1)
	case w == nil || s.Call.Still:
	case w.Effect == yutnori.Catches && w.Rival == c.seat:
		waiting -= w.Caught
	case w.Mark == yutnori.OnPit && w.Seat == c.seat:
		waiting -= w.Moved
	case w.Effect == yutnori.Finishes && w.Seat == c.seat:
		finished -= w.Moved
	}
	inTurn, ink := s.State.Seat == c.seat, look.Colours().Ink
	if s.State.Over() {
		inTurn = s.State.Winner() == c.seat
	}
	if inTurn {
		ink = art.Lacquers[c.seat].Lettering
	}
	c.name.Set(c.name.Text(), ink)
	if s.Options.Series != (yutnori.Series{}) {
		c.wins.Set(c.names.Env.Count("yutnori.win-count", s.Score[c.seat]), ink)
		c.bareWins.Set(strconv.Itoa(s.Score[c.seat]), ink)
	}
	next := sideState{waiting, finished, inTurn, inTurn && slices.Contains(s.Movable, yutnori.Waiting)}
	if next != c.shown {
		c.shown = next
		c.picture.Repaint()
	}
}

func (c *SideCard) draw(on paint.Canvas, size fyne.Size, pieces int) {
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
	well := geom.BoxAt(corner, c.well.Size())
	on.Box(paint.Point{}, size.Width, size.Height, look.Zoom(look.Radius), back)
	controls.PlateFace{Fill: floor, Edge: edge, Rim: look.Zoom(2)}.Paint(on, well, look.Zoom(look.Radius-4))
	side := min(well.Height(), (well.Width()-look.Zoom(4))/float32(pieces))
	along := func(i int) float32 { return look.Zoom(2) + (float32(i)+.5)*side }
	for i := range c.shown.waiting {
		art.Piece(on.Around(well.At(0, .52).Add(along(i), 0), side), c.seat)
	}
	for i := range c.shown.finished {
		art.Star(on.Around(well.At(1, .48).Add(-along(i), 0), side*.84))
	}
}

// CreateRenderer implements fyne.Widget.
func (c *SideCard) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

// HeightFor tells the layouts the height at a width.
func (c *SideCard) HeightFor(width float32) float32 { return layout.HeightFor(c.content, width) }

// Children tells the layouts what is inside.
func (c *SideCard) Children() []fyne.CanvasObject { return []fyne.CanvasObject{c.content} }

// Tapped implements fyne.Tappable.
func (c *SideCard) Tapped(*fyne.PointEvent) {
	if c.tapped != nil {
		c.tapped(c.seat)
	}
}

// Sides holds the sides' cards.
type Sides struct {
	*fyne.Container
	cards []*SideCard
}

// NewSides returns the cards, which report their taps unless tapped is nil.
func NewSides(names text.Namer, tapped func(seat uint8)) Sides {
	var s Sides
	var cards []fyne.CanvasObject
	for seat := range uint8(len(names.Options.Sides)) {
		s.cards = append(s.cards, newSideCard(names, seat, tapped))
		cards = append(cards, s.cards[seat])
	}
	switch {
	case len(cards) == 2:
		s.Container = layout.Wrap(120, 6, cards...)
	case len(cards) == 4 && look.IsFarOff():
		s.Container = layout.Grid(2, 6, cards...)
	default:
		s.Container = layout.Wrap(68, 6, cards...)
	}
	return s
}

// Update shows a picture on each card.
func (s Sides) Update(shown scene.Picture) {
	for _, card := range s.cards {
		card.update(shown)
	}
}
