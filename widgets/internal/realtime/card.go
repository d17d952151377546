package realtime

import (
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/podium"
	"madang/widgets/internal/screen"
)

// Result is what the card tells of an ended game.
type Result struct {
	// Art is the medal, the grade or a face.
	Art controls.Art
	// Title says how it went, and Meaning what the score comes to.
	Title, Meaning string
	// Extra, which may be nil, is a row such as a bar of goals. It is the first to give way in a small window.
	Extra fyne.CanvasObject
	// Next, which may be empty, is the next thing to try.
	Next string
	// Celebrate lets confetti fall.
	Celebrate bool
}

// Sizes of the card.
const (
	smallArt, largeArt        = 60, 190
	narrowestCard, widestCard = 250, 340
	confettiTime              = 3 * time.Second
)

// smallestBoard is the share of the page's shorter side under which a board gives way to the card.
const smallestBoard = 0.72

// card shows a Result. Its buttons stand at its foot, so that no text moves them.
type card struct {
	box                  *fyne.Container
	art                  *controls.Picture
	title, meaning, next *controls.Label
	heading, rows, extra *fyne.Container
	choices              *choices
	confetti             *podium.Confetti
	shower               clock.Tween
}

func newCard(r Result, offered []screen.MenuItem) *card {
	c := &card{
		art: controls.NewPicture(r.Art), extra: layout.Layers(), choices: newChoices(), confetti: podium.NewConfetti(0),
		title:   controls.Heading(r.Title, 24).Within(1),
		meaning: controls.Note(r.Meaning).Within(3),
		next:    controls.Heading(r.Next, 15).Centred().Within(2),
	}
	c.meaning.TextSize, c.next.Colour = 15, look.Colours().Good
	if r.Extra != nil {
		c.extra.Add(r.Extra)
	}
	c.choices.offer(offered)
	c.heading = layout.Column(2, c.title, c.meaning)
	c.rows = layout.Column(look.Gap, c.extra, c.next)
	c.showRows()
	back := controls.CardBack()
	c.box = layout.Arrange(func(size fyne.Size) {
		back.Resize(size)
		c.arrange(size)
	}, back, c.art, c.heading, c.rows, c.choices.box, c.confetti.Layer)
	return c
}

func (c *card) celebrate(env *screen.Env) {
	c.shower.Start(env.Clock, env.Motion(confettiTime), c.confetti.Show, c.confetti.Layer.RemoveAll)
}

func (c *card) showRows() {
	layout.SetVisible(c.extra, len(c.extra.Objects) > 0)
	layout.SetVisible(c.next, c.next.Text() != "")
}

// leastHeight is the height at which all is shown, with the art beside the title.
func (c *card) leastHeight(width float32) float32 {
	c.showRows()
	width -= 2 * look.Zoom(look.Margin)
	return c.bannerHeight(width) + layout.HeightFor(c.rows, width) + layout.HeightFor(c.choices.box, width) +
		look.Zoom(2*look.Margin+2*look.Gap)
}

func (c *card) bannerHeight(width float32) float32 {
	return max(look.Zoom(smallArt), layout.HeightFor(c.heading, width-look.Zoom(smallArt+look.Gap)))
}

func (c *card) arrange(size fyne.Size) {
	margin, gap := look.Zoom(look.Margin), look.Zoom(look.Gap)
	width := size.Width - 2*margin
	buttons := layout.HeightFor(c.choices.box, width)
	layout.Place(c.choices.box, margin, size.Height-margin-buttons, width, buttons)
	room := size.Height - buttons - 2*margin - gap

	c.showRows()
	for _, optional := range []fyne.CanvasObject{c.extra, c.next} {
		if c.bannerHeight(width)+gap+layout.HeightFor(c.rows, width) > room+1 {
			optional.Hide()
		}
	}
	rows, heading := layout.HeightFor(c.rows, width), layout.HeightFor(c.heading, width)
	top := margin
	if side := min(room-rows-heading-3*gap, look.Zoom(largeArt)); side >= look.Zoom(smallArt) {
		top += (room - rows - heading - 2*gap - side) / 2
		c.title.Align, c.meaning.Align = fyne.TextAlignCenter, fyne.TextAlignCenter
		layout.Place(c.art, (size.Width-side)/2, top, side, side)
		layout.Place(c.heading, margin, top+side+gap, width, heading)
		top += side + gap + heading
	} else {
		top += c.arrangeBanner(width, room-rows)
	}
	layout.Place(c.rows, margin, top+gap, width, rows)
	c.confetti.Layer.Resize(fyne.NewSize(size.Width, margin+room))
}

// arrangeBanner puts the art beside the title, and returns their height.
func (c *card) arrangeBanner(width, room float32) float32 {
	margin, height := look.Zoom(look.Margin), min(room, c.bannerHeight(width))
	side, indent := min(height, look.Zoom(smallArt)), look.Zoom(smallArt+look.Gap)
	heading := min(height, layout.HeightFor(c.heading, width-indent))
	c.title.Align, c.meaning.Align = fyne.TextAlignLeading, fyne.TextAlignLeading
	layout.Place(c.art, margin, margin+(height-side)/2, side, side)
	layout.Place(c.heading, margin+indent, margin+(height-heading)/2, width-indent, heading)
	return height
}

// around puts the card beside a board in a wide window, and under it in a tall one. The board moves
// only if it must. Where it would be too small to make out, the card stands alone.
func (c *card) around(board fyne.CanvasObject, aspect float32, size fyne.Size) {
	gap := look.Zoom(look.Gap)
	if left := board.Position().X + board.Size().Width + gap; size.Width-left >= look.Zoom(narrowestCard) {
		width := min(size.Width-left, look.Zoom(widestCard))
		board.Show()
		layout.Place(c.box, left+(size.Width-left-width)/2, 0, width, size.Height)
		return
	}
	var height float32
	if size.Width > size.Height {
		height = min(size.Height, (size.Width-look.Zoom(narrowestCard)-2*gap)/aspect)
	} else {
		height = min(size.Width/aspect, size.Height-gap-c.leastHeight(min(size.Width, look.Zoom(widestCard))))
	}
	layout.SetVisible(board, height*max(1, aspect) >= smallestBoard*min(size.Width, size.Height))
	switch across := height * aspect; {
	case !board.Visible():
		layout.Place(c.box, 0, 0, size.Width, size.Height)
	case size.Width > size.Height:
		width := min(size.Width-across-2*gap, look.Zoom(widestCard))
		left := (size.Width - across - 2*gap - width) / 2
		layout.Place(board, left, (size.Height-height)/2, across, height)
		layout.Place(c.box, left+across+2*gap, 0, width, size.Height)
	default:
		width := min(size.Width, max(across, look.Zoom(widestCard)))
		layout.Place(board, (size.Width-across)/2, 0, across, height)
		layout.Place(c.box, (size.Width-width)/2, height+gap, width, size.Height-height-gap)
	}
}
