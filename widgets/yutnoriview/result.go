package yutnoriview

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// resultCard takes the mat's place at the end, and names the winner in a burst of stars.
type resultCard struct {
	*fyne.Container
	names  namer
	line   *controls.Label
	stars  *controls.Picture
	winner uint8
	burst  float32
}

const medalSide = 68

func newResultCard(names namer) *resultCard {
	r := &resultCard{names: names, line: controls.Heading("", 26).Centred().Within(2)}
	back := controls.CardBack()
	back.StrokeColor, back.StrokeWidth = look.Colours().Glow, 3
	r.stars = controls.NewDrawing(r.draw)
	r.Container = layout.Layers(back, r.stars, layout.Pad(look.Margin, 6, layout.Row(look.Gap, layout.Sized(medalSide, 0, layout.Layers()), layout.Grow(r.line))))
	return r
}

func (r *resultCard) show(s standing) {
	if layout.SetVisible(r.Container, s.state.Over()); s.state.Over() {
		r.winner = s.state.Seat
		r.line.SetText(r.names.winner(r.winner))
		r.stars.Repaint()
	}
}

func (r *resultCard) showProgress(progress float64) {
	if r.burst = float32(progress); r.Visible() {
		r.stars.Repaint()
	}
}

func (r *resultCard) draw(c paint.Canvas, size fyne.Size) {
	p, medal := look.Colours(), paint.Pt(look.Margin+medalSide/2, size.Height/2+3)
	flown, random := 1-(1-r.burst)*(1-r.burst), rand.New(rand.NewPCG(1, 1))
	for i := range 28 {
		end := paint.Pt(look.Margin+random.Float32()*(size.Width-2*look.Margin), look.Margin+random.Float32()*(size.Height-2*look.Margin))
		fade := 1 - 0.85*clock.Phase(r.burst, 0.5, 1) // faint at last, behind the words
		c.Star(medal.Towards(end, flown), 4+4*random.Float32(), paint.Fade(p.Sides[i%len(p.Sides)], fade))
	}
	grown := medalSide * (0.5 + 0.5*clock.Ease(clock.Phase(r.burst, 0, 0.3)))
	c.Star(medal, grown*0.54, p.Glow)
	pieceArt(r.winner)(c.Around(medal, grown*0.46))
}
