package steering

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
)

// Trigger is a round button beside the pad, which also acts on touch-down.
type Trigger struct {
	widget.BaseWidget
	controls.Described
	pressed func()
	back    *canvas.Circle
	label   *controls.Label
}

// NewTrigger returns a trigger, which has no look until Set is called.
func NewTrigger(pressed func()) *Trigger {
	t := &Trigger{pressed: pressed, back: &canvas.Circle{}, label: controls.Heading("", 16).Centred()}
	t.Pressable = true
	t.ExtendBaseWidget(t)
	return t
}

// Set changes the text and the colours.
func (t *Trigger) Set(text string, fill, ink color.Color) {
	t.Label = text
	t.label.Set(text, ink)
	if fill != t.back.FillColor {
		t.back.FillColor = fill
		t.back.Refresh()
	}
}

// MinSize implements fyne.Widget.
func (t *Trigger) MinSize() fyne.Size { return fyne.NewSize(look.Zoom(100), look.Zoom(ShortestPad)) }

// CreateRenderer implements fyne.Widget.
func (t *Trigger) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(layout.Arrange(func(size fyne.Size) {
		side := min(look.Zoom(84), size.Height)
		left, top := (size.Width-side)/2, (size.Height-side)/2
		layout.Place(t.back, left, top, side, side)
		layout.Place(t.label, left+keyGap, top, side-2*keyGap, side)
	}, t.back, t.label))
}

// TouchDown implements mobile.Touchable.
func (t *Trigger) TouchDown(*mobile.TouchEvent) { t.pressed() }

// TouchUp implements mobile.Touchable.
func (*Trigger) TouchUp(*mobile.TouchEvent) {}

// TouchCancel implements mobile.Touchable.
func (*Trigger) TouchCancel(*mobile.TouchEvent) {}

// Repeats implements touch.Repeater: walls may be wanted on one cell after another.
func (*Trigger) Repeats() bool { return true }

// Beside puts a trigger, if there is one, beside a pad, or over it in a narrow column.
func Beside(pad *Pad, trigger *Trigger) *fyne.Container {
	if trigger == nil {
		return layout.Layers(pad)
	}
	return layout.Arrange(func(size fyne.Size) {
		own := trigger.MinSize()
		if size.Width >= 2*own.Width {
			layout.Place(pad, 0, 0, size.Width-own.Width, size.Height)
			layout.Place(trigger, size.Width-own.Width, 0, own.Width, size.Height)
			return
		}
		layout.Place(trigger, 0, 0, size.Width, size.Height/2-keyGap)
		layout.Place(pad, 0, size.Height/2, size.Width, size.Height/2)
	}, pad, trigger)
}
