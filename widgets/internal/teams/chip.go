package teams

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/people"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/quirks"
)

// chipKey is all that a chip shows.
type chipKey struct {
	person   people.Person
	presence Presence
	wins     int
}

// chip is a person's face and name: a button that can also be dragged.
type chip struct {
	widget.BaseWidget
	chipKey
	view    *view
	content fyne.CanvasObject

	// During a drag, either its likeness is carried or the page scrolls.
	likeness fyne.CanvasObject
	scrolls  bool
	at       fyne.Position
}

func newChip(v *view, key chipKey) *chip {
	c := &chip{chipKey: key, view: v}
	c.content = c.plain()
	if v.mayHandle(key.person) {
		c.content = controls.NewCardButton(v.nameOf(key.person), c.line(), func() { v.tap(key.person) })
	}
	c.ExtendBaseWidget(c)
	return c
}

func (c *chip) plain() *fyne.Container {
	return layout.Sized(0, look.Touch, layout.Layers(controls.CardBack(), c.line()))
}

func (c *chip) line() fyne.CanvasObject {
	name := controls.Heading(c.view.nameOf(c.person), 15)
	name.MayCut = true
	lines := layout.Column(0, name)
	line := layout.Row(4, square(32, cast.Face(c.person.Face)), layout.Grow(layout.Middle(lines)))
	remark := func(text string, colour color.Color) {
		label := controls.Heading(text, 11)
		label.Colour, label.MayCut = colour, true
		lines.Add(label)
	}
	switch env := c.view.env; {
	case c.presence == Away:
		remark(env.Say("people.away"), look.Colours().Bad)
	case c.presence == StoodIn:
		remark(env.Say("together.stood-in"), look.Colours().Bad)
	case c.wins > 0:
		remark(env.Count("together.wins", c.wins), look.Colours().SoftInk)
	}
	if c.presence == OnPhone {
		line.Add(square(20, phone))
	}
	return layout.Pad(5, 0, line)
}

func phone(c paint.Canvas) {
	c.Box(paint.Pt(.2, 0), .6, 1, .16, look.Colours().Good)
	c.Box(paint.Pt(.29, .09), .42, .72, .07, look.Colours().Card)
}

// CreateRenderer implements fyne.Widget.
func (c *chip) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

// Children lets the layouts and the fingers reach the button.
func (c *chip) Children() []fyne.CanvasObject { return []fyne.CanvasObject{c.content} }

// Dragged implements fyne.Draggable.
func (c *chip) Dragged(e *fyne.DragEvent) {
	if c.likeness == nil && !c.scrolls {
		c.beginDrag(e.Dragged)
	}
	if c.scrolls {
		c.view.scroll.Dragged(e)
		return
	}
	c.at = e.AbsolutePosition
	c.view.carry(c.likeness, c.at)
}

// beginDrag leaves a finger that slides up or down to scroll, where the chips fill more than the screen.
func (c *chip) beginDrag(first fyne.Delta) {
	v := c.view
	isUpOrDown := first.DY*first.DY > first.DX*first.DX
	c.scrolls = v.Move == nil || !v.mayHandle(c.person) || isUpOrDown && quirks.IsHandheld() && v.overflows()
	if !c.scrolls {
		c.likeness = c.plain()
		c.likeness.Resize(fyne.NewSize(min(c.Size().Width, look.Zoom(usualChip)), c.Size().Height))
		c.content.Hide()
	}
}

// DragEnd implements fyne.Draggable.
func (c *chip) DragEnd() {
	wasCarried := c.likeness != nil
	c.likeness = nil
	c.scrolls = false
	if !wasCarried {
		c.view.scroll.DragEnd()
		return
	}
	c.content.Show()
	c.view.drop(c.person, c.at)
}

// MinSize implements fyne.Widget. It holds the chip's place while it is carried.
func (c *chip) MinSize() fyne.Size { return fyne.NewSquareSize(look.Zoom(look.Touch)) }
