package yutnoriview

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/clock"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/paint"
)

// resultCard takes the mat's place at the end, and names the winner in a burst of stars.
type resultCard struct {
	*fyne.Container
	names  namer
	line   *kit.Label
	stars  *kit.Picture
	winner uint8
	burst  float32
}

const medalSide = 68

func newResultCard(names namer) *resultCard {
	r := &resultCard{names: names, line: kit.Heading("", 26).Centred().Within(2)}
	face := kit.Face()
	face.StrokeColor, face.StrokeWidth = kit.Colours().Glow, 3
	r.stars = kit.NewDrawing(r.draw)
	r.Container = kit.Layers(face, r.stars, kit.Pad(kit.Margin, 6, kit.Row(kit.Gap, kit.Sized(medalSide, 0, kit.Layers()), kit.Grow(r.line))))
	return r
}

func (r *resultCard) show(s *snapshot) {
	if kit.SetVisible(r.Container, s.state.Over()); s.state.Over() {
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
	p, medal := kit.Colours(), paint.Pt(kit.Margin+medalSide/2, size.Height/2+3)
	flown, random := 1-(1-r.burst)*(1-r.burst), rand.New(rand.NewPCG(1, 1))
	for i := range 28 {
		end := paint.Pt(kit.Margin+random.Float32()*(size.Width-2*kit.Margin), kit.Margin+random.Float32()*(size.Height-2*kit.Margin))
		fade := 1 - 0.85*clock.Phase(r.burst, 0.5, 1) // faint at last, behind the words
		c.Star(medal.Towards(end, flown), 4+4*random.Float32(), paint.Fade(p.Sides[i%len(p.Sides)], fade))
	}
	grown := medalSide * (0.5 + 0.5*clock.Ease(clock.Phase(r.burst, 0, 0.3)))
	c.Star(medal, grown*0.54, p.Glow)
	pieceArt(r.winner)(c.Around(medal, grown*0.46))
}
