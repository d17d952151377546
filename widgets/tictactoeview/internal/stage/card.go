package stage

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/gamecore/tictactoe"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/tictactoeview/internal/art"
)

const narrowestCard, cardHeight = 128, 54

// Player is who has a mark.
type Player struct {
	Name, Detail string
	// Face may be empty, and the mark then stands in for it.
	Face people.Face
	Mood cast.Mood
	// IsUp fills the card with the mark's colour, for the side in turn and for the winner.
	IsUp bool
}

// card has a face beside a name, or given the height a face above it.
type card struct {
	*fyne.Container
	mark           tictactoe.Mark
	player         Player
	back, portrait *controls.Picture
	name, detail   *controls.Label
}

func newCard(mark tictactoe.Mark) *card {
	c := &card{mark: mark, name: controls.Heading("", 16), detail: controls.Note("").Within(1)}
	c.name.MayCut, c.detail.MayCut = true, true
	c.back, c.portrait = controls.NewDrawing(c.paintBack), controls.NewPicture(c.paintPortrait)
	parts := layout.Arrange(c.arrange, c.back, c.portrait, c.name, c.detail)
	c.Container = layout.Sized(0, look.Enlarged(cardHeight), parts)
	return c
}

func (c *card) update(player Player) {
	before := c.player
	c.player = player
	ink, soft := look.Colours().Ink, look.Colours().SoftInk
	if player.IsUp {
		ink, soft = art.Ivory, art.Ivory
	}
	c.name.Set(player.Name, ink)
	c.detail.Set(player.Detail, soft)
	if player.IsUp != before.IsUp {
		c.back.Repaint()
	}
	if player.Face != before.Face || player.Mood != before.Mood {
		c.portrait.Repaint()
	}
}

func put(o fyne.CanvasObject, box paint.Rect) {
	layout.Place(o, box.Min.X, box.Min.Y, box.Width(), box.Height())
}

// arrange gives a large card a back only behind its words, as every pixel slows software rendering.
func (c *card) arrange(size fyne.Size) {
	gap, back := look.Zoom(6), paint.Rect{Max: paint.Pt(size.Width, size.Height)}
	area, isNarrow := back.Inset(gap), size.Width < look.Zoom(narrowestCard)
	isTall := size.Height >= look.Zoom(look.Enlarged(124)) || isNarrow && size.Height >= look.Zoom(look.Enlarged(84))
	isLarge := size.Width >= look.Zoom(170) && size.Height >= look.Zoom(look.Enlarged(170))
	c.setType(isLarge, isTall)
	name, detail := c.name.HeightFor(area.Width()), c.detail.HeightFor(area.Width())
	top := area.Centre().Y - (name+detail)/2
	layout.SetVisible(c.portrait, isTall || !isNarrow)
	if isTall {
		side := min(.8*area.Width(), area.Height()-name-detail-gap, look.Zoom(150))
		top += (side + gap) / 2
		put(c.portrait, paint.Centred(paint.Pt(area.Centre().X, top-gap-side/2), side, side))
	} else if !isNarrow {
		side := min(area.Height(), area.Width()/3)
		put(c.portrait, paint.Centred(paint.Pt(area.Min.X+side/2, area.Centre().Y), side, side))
		area.Min.X += side + gap
	}
	if isLarge {
		top += gap
		back = paint.Centred(paint.Pt(area.Centre().X, top+(name+detail)/2), look.Zoom(164), name+detail+gap)
		area = back.Inset(gap)
	}
	put(c.back, back)
	layout.Place(c.name, area.Min.X, top, area.Width(), name)
	layout.Place(c.detail, area.Min.X, top+name, area.Width(), detail)
}

func (c *card) setType(isLarge, isCentred bool) {
	name, detail, align := float32(16), float32(13), fyne.TextAlignLeading
	if isLarge {
		name, detail = 24, 17
	}
	if isCentred {
		align = fyne.TextAlignCenter
	}
	c.name.TextSize, c.name.Align = name, align
	c.detail.TextSize, c.detail.Align = detail, align
}

// paintBack is used since under software rendering Fyne's round rectangle costs over twice as much.
func (c *card) paintBack(canvas paint.Canvas, size fyne.Size) {
	face := controls.PlateFace{Fill: look.Colours().Card, Edge: look.Colours().Edge, Rim: 1}
	if c.player.IsUp {
		face.Fill, face.Edge = art.InkOf(c.mark), art.InkOf(c.mark)
	}
	face.Paint(canvas, paint.Rect{Max: paint.Pt(size.Width, size.Height)}, look.Zoom(look.Radius))
}

func (c *card) paintPortrait(portrait paint.Canvas) {
	middle := paint.Pt(.5, .5)
	portrait.Circle(middle, .5, art.InkOf(c.mark))
	portrait.Circle(middle, .48, art.Ivory)
	if c.player.Face == "" {
		art.Alone(portrait.Around(middle, .68), c.mark)
		return
	}
	cast.InMood(c.player.Face, c.player.Mood)(portrait.Around(middle, .88))
	badge := portrait.Around(paint.Pt(.83, .83), .33)
	badge.Circle(middle, .5, art.InkOf(c.mark))
	badge.Circle(middle, .45, art.Ivory)
	art.Alone(badge.Around(middle, .66), c.mark)
}
