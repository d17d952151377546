package realtime

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/kit"
)

// Trigger is a round button beside the pad, which also acts on touch-down.
type Trigger struct {
	widget.BaseWidget
	contact
	face  *canvas.Circle
	label *kit.Label
}

// NewTrigger returns a trigger, which has no look until Set is called.
func NewTrigger(pressed func()) *Trigger {
	t := &Trigger{face: &canvas.Circle{}, label: kit.Heading("", 16).Centred()}
	t.onDown, t.onUp = func(fyne.Position) { pressed() }, func() {}
	t.ExtendBaseWidget(t)
	return t
}

// Set changes the text and the colours.
func (t *Trigger) Set(text string, fill, ink color.Color) {
	t.label.Set(text, ink)
	if fill != t.face.FillColor {
		t.face.FillColor = fill
		t.face.Refresh()
	}
}

// MinSize implements fyne.Widget.
func (t *Trigger) MinSize() fyne.Size { return fyne.NewSize(100, shortestPad) }

// CreateRenderer implements fyne.Widget.
func (t *Trigger) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(kit.Arrange(func(size fyne.Size) {
		const side = 84
		left, top := (size.Width-side)/2, (size.Height-side)/2
		kit.Place(t.face, left, top, side, side)
		kit.Place(t.label, left+keyGap, top, side-2*keyGap, side)
	}, t.face, t.label))
}
