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

// card has a face beside a name, or given the height a large one above it.
type card struct {
	*fyne.Container
	mark         tictactoe.Mark
	player       Player
	picture      *controls.Picture
	name, detail *controls.Label
	// portrait is where the face is, and is empty where the words need its room.
	portrait paint.Rect
}

func newCard(mark tictactoe.Mark) *card {
	c := &card{mark: mark, name: controls.Heading("", 16), detail: controls.Note("").Within(1)}
	c.name.MayCut, c.detail.MayCut = true, true
	c.picture = controls.NewDrawing(c.paint)
	c.Container = layout.Sized(0, look.Enlarged(cardHeight), layout.Arrange(c.arrange, c.picture, c.name, c.detail))
	return c
}

func (c *card) update(player Player) {
	if player == c.player {
		return
	}
	c.player = player
	ink, soft := look.Colours().Ink, look.Colours().SoftInk
	if player.IsUp {
		ink, soft = art.Ivory, art.Ivory
	}
	c.name.Set(player.Name, ink)
	c.detail.Set(player.Detail, soft)
	c.picture.Repaint()
}

func (c *card) arrange(size fyne.Size) {
	gap := look.Zoom(6)
	area := paint.Rect{Max: paint.Pt(size.Width, size.Height)}.Inset(gap)
	isNarrow := size.Width < look.Zoom(narrowestCard)
	isTall := size.Height >= look.Zoom(look.Enlarged(124)) || isNarrow && size.Height >= look.Zoom(look.Enlarged(84))
	c.setType(isTall && size.Width >= look.Zoom(170), isTall)
	name, detail := c.name.HeightFor(area.Width()), c.detail.HeightFor(area.Width())
	top, portrait := area.Centre().Y-(name+detail)/2, paint.Rect{}
	switch {
	case isTall:
		side := min(.86*area.Width(), area.Height()-name-detail-gap)
		top += (side + gap) / 2
		portrait = paint.Centred(paint.Pt(area.Centre().X, top-gap-side/2), side, side)
	case !isNarrow:
		side := min(area.Height(), area.Width()/3)
		portrait = paint.Centred(paint.Pt(area.Min.X+side/2, area.Centre().Y), side, side)
		area.Min.X += side + gap
	}
	layout.Place(c.name, area.Min.X, top, area.Width(), name)
	layout.Place(c.detail, area.Min.X, top+name, area.Width(), detail)
	c.picture.Resize(size)
	if portrait != c.portrait {
		c.portrait = portrait
		c.picture.Repaint()
	}
}

func (c *card) setType(isLarge, isCentred bool) {
	name, detail, align := float32(16), float32(13), fyne.TextAlignLeading
	if isLarge {
		name, detail = 28, 19
	}
	if isCentred {
		align = fyne.TextAlignCenter
	}
	c.name.TextSize, c.name.Align = name, align
	c.detail.TextSize, c.detail.Align = detail, align
}

// paint draws the back too, since under software rendering Fyne's round rectangle costs over twice as much.
func (c *card) paint(canvas paint.Canvas, size fyne.Size) {
	box, radius := paint.Rect{Max: paint.Pt(size.Width, size.Height)}, look.Zoom(look.Radius)
	if c.player.IsUp {
		canvas.Polygon(art.InkOf(c.mark), canvas.Outline(box, radius)...)
	} else {
		canvas.Polygon(look.Colours().Edge, canvas.Outline(box, radius)...)
		canvas.Polygon(look.Colours().Card, canvas.Outline(box.Inset(1), radius-1)...)
	}
	if c.portrait.Width() <= 0 {
		return
	}
	middle, portrait := paint.Pt(.5, .5), canvas.Within(c.portrait.Min, c.portrait.Width())
	portrait.Circle(middle, .5, art.Ivory)
	if c.player.Face == "" {
		art.Alone(portrait.Around(middle, .68), c.mark)
		return
	}
	cast.InMood(c.player.Face, c.player.Mood)(portrait.Around(middle, .88))
	badge := portrait.Around(paint.Pt(.85, .85), .34)
	badge.Circle(middle, .5, art.InkOf(c.mark))
	badge.Circle(middle, .45, art.Ivory)
	art.Alone(badge.Around(middle, .66), c.mark)
}
