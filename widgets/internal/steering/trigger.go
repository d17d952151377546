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

const inset = 4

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
		layout.Place(t.label, left+inset, top, side-2*inset, side)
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

// Beside puts a pad in the middle, unless a trigger is shown: that stands beside it, or over it in a narrow column.
func Beside(pad *Pad, trigger *Trigger) *fyne.Container {
	if trigger == nil {
		return layout.Layers(pad)
	}
	return layout.Arrange(func(size fyne.Size) {
		switch own := trigger.MinSize(); {
		case !trigger.Visible():
			layout.Place(pad, 0, 0, size.Width, size.Height)
		case size.Width >= 2*own.Width:
			width := max(own.Width, size.Width/3)
			layout.Place(pad, 0, 0, size.Width-width, size.Height)
			layout.Place(trigger, size.Width-width, 0, width, size.Height)
		default:
			layout.Place(trigger, 0, 0, size.Width, size.Height/2-inset)
			layout.Place(pad, 0, size.Height/2, size.Width, size.Height/2)
		}
	}, pad, trigger)
}
