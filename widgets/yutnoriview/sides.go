package yutnoriview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/paint"
)

// sideCard shows a side's name, whether it is its turn, and where its pieces are.
type sideCard struct {
	*fyne.Container
	seat   uint8
	face   *canvas.Rectangle
	pips   *kit.Picture
	pieces [yutnori.MaxPieces]yutnori.Piece
}

func newSideCard(n namer, seat uint8) *sideCard {
	c := &sideCard{seat: seat, face: kit.Face()}
	count := n.options.Rules.Pieces
	c.pips = kit.NewDrawing(func(canvas paint.Canvas, size fyne.Size) {
		step := min(size.Height+3, size.Width/float32(count))
		for i, piece := range c.pieces[:count] {
			pip := canvas.Around(paint.Pt((float32(i)+0.5)*step, size.Height/2), step-2)
			switch piece.At {
			case yutnori.Waiting:
				pieceArt(seat)(pip)
			case yutnori.Finished:
				pip.Star(middle.Add(0, .04), .54, kit.Colours().Glow)
			default:
				pip.Ring(middle, .4, .09, kit.Colours().Sides[seat])
			}
		}
	})
	name := kit.Heading(n.card(seat), 13)
	name.MayCut = n.options.Sides[seat].Name != ""
	title, padding := kit.Row(2, kit.Grow(name)), float32(kit.Margin)
	if len(n.options.Sides) > 2 {
		padding = 6
		if n.options.Sides[seat].Computer != yutnori.Person && !n.onlyOfKind(seat) {
			title.Add(kit.Sized(14, 0, kit.NewPicture(computerArt)))
		}
	}
	c.Container = kit.Layers(c.face, kit.Pad(padding, 5, kit.Column(0, title, kit.Sized(0, 19, c.pips))))
	return c
}

func (c *sideCard) show(s *snapshot) {
	if c.pieces != s.state.Pieces[c.seat] {
		c.pieces = s.state.Pieces[c.seat]
		c.pips.Repaint()
	}
	c.face.StrokeColor, c.face.StrokeWidth = kit.Colours().Edge, 1
	if s.state.Seat == c.seat {
		c.face.StrokeColor, c.face.StrokeWidth = kit.Colours().Sides[c.seat], 2.5
	}
	c.face.Refresh()
}

// newSides returns the sides' cards, and what makes them show a snapshot.
func newSides(names namer) (*fyne.Container, func(*snapshot)) {
	line := kit.Grid(yutnori.MaxSides, 6)
	var cards []*sideCard
	for seat := range uint8(len(names.options.Sides)) {
		cards = append(cards, newSideCard(names, seat))
		line.Add(cards[seat].Container)
	}
	return line, func(s *snapshot) {
		for _, card := range cards {
			card.show(s)
		}
	}
}
