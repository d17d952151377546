package yutnoriview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// sideCard shows a side's name, whether it is its turn, and where its pieces are.
type sideCard struct {
	*fyne.Container
	seat   uint8
	back   *canvas.Rectangle
	pips   *controls.Picture
	pieces [yutnori.MaxPieces]yutnori.Piece
}

func newSideCard(n namer, seat uint8) *sideCard {
	c := &sideCard{seat: seat, back: controls.CardBack()}
	count := n.options.Rules.Pieces
	c.pips = controls.NewDrawing(func(canvas paint.Canvas, size fyne.Size) {
		step := min(size.Height+3, size.Width/float32(count))
		for i, piece := range c.pieces[:count] {
			pip := canvas.Around(paint.Pt((float32(i)+0.5)*step, size.Height/2), step-2)
			switch piece.At {
			case yutnori.Waiting:
				pieceArt(seat)(pip)
			case yutnori.Finished:
				pip.Star(middle.Add(0, .04), .54, look.Colours().Glow)
			default:
				pip.Ring(middle, .4, .09, look.Colours().Sides[seat])
			}
		}
	})
	name := controls.Heading(n.card(seat), 13)
	name.MayCut = n.options.Sides[seat].Name != ""
	title, padding := layout.Row(2, layout.Grow(name)), float32(look.Margin)
	if len(n.options.Sides) > 2 {
		padding = 6
		if n.options.Sides[seat].Computer != yutnori.Person && !n.onlyOfKind(seat) {
			title.Add(layout.Sized(14, 0, controls.NewPicture(computerArt)))
		}
	}
	c.Container = layout.Layers(c.back, layout.Pad(padding, 5, layout.Column(0, title, layout.Sized(0, 19, c.pips))))
	return c
}

func (c *sideCard) show(s standing) {
	if c.pieces != s.state.Pieces[c.seat] {
		c.pieces = s.state.Pieces[c.seat]
		c.pips.Repaint()
	}
	c.back.StrokeColor, c.back.StrokeWidth = look.Colours().Edge, 1
	if s.state.Seat == c.seat {
		c.back.StrokeColor, c.back.StrokeWidth = look.Colours().Sides[c.seat], 2.5
	}
	c.back.Refresh()
}

// newSides returns the sides' cards, and what makes them show the game.
func newSides(names namer) (*fyne.Container, func(standing)) {
	line := layout.Grid(yutnori.MaxSides, 6)
	var cards []*sideCard
	for seat := range uint8(len(names.options.Sides)) {
		cards = append(cards, newSideCard(names, seat))
		line.Add(cards[seat].Container)
	}
	return line, func(s standing) {
		for _, card := range cards {
			card.show(s)
		}
	}
}
