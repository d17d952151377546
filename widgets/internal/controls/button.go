// Package controls holds the widgets that screens are built from: text, buttons, forms and pictures.
package controls

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// Style is how a button looks.
type Style int

// The styles.
const (
	Plain  Style = iota
	Main         // the one main action of a screen
	Chosen       // the selected one of several
	Bare         // no back, as in a header
	Quiet        // no back, and the colour of an action: a link
)

// Button is a control for mouse, finger and keyboard. A click does not give it
// the focus, and it passes every key on to the window, so a game's keys never stop.
type Button struct {
	widget.BaseWidget
	// Name is what the button says, or stands for if it has no text.
	Name     string
	OnTapped func()

	style    Style
	content  fyne.CanvasObject
	label    *Label
	picture  *Picture
	icon     look.Icon
	back     *canvas.Rectangle
	plate    *Plate
	scroll   *Scroll
	disabled bool
	dimmed   bool
	repeats  bool

	hovered, pressed, focused bool
}

// NewCardButton returns a button around any content.
func NewCardButton(name string, content fyne.CanvasObject, tapped func()) *Button {
	b := &Button{Name: name, OnTapped: tapped, content: content}
	b.back = &canvas.Rectangle{CornerRadius: look.Zoom(look.Radius)}
	b.ExtendBaseWidget(b)
	return b
}

// NewButton returns a button with text.
func NewButton(text string, tapped func()) *Button {
	label := Heading(text, 15).Centred().Within(2)
	b := NewCardButton(text, layout.Pad(6, 2, label), tapped)
	b.label = label
	return b
}

// NewIconButton returns a button with a symbol.
func NewIconButton(name string, icon look.Icon, tapped func()) *Button {
	var b *Button
	picture := NewPicture(func(c paint.Canvas) { b.icon(c, b.ink()) })
	b = NewCardButton(name, container.NewCenter(layout.Sized(24, 24, picture)), tapped)
	b.picture, b.icon = picture, icon
	return b
}

// Styled sets the button's style, and returns it.
func (b *Button) Styled(style Style) *Button {
	if style != b.style {
		b.style = style
		b.restyle()
	}
	return b
}

// OneLine makes a text button shrink its text rather than wrap it, and returns it.
func (b *Button) OneLine() *Button {
	b.label.Within(1)
	return b
}

// MayCut marks the text of a button as a player's, which may end in an ellipsis, and returns the button.
func (b *Button) MayCut() *Button {
	b.label.MayCut, b.label.Lines = true, 1
	return b
}

// OnPlate gives a new button a Plate for its back, which suits a screen that moves, and returns it.
func (b *Button) OnPlate() *Button {
	b.plate = NewPlate()
	return b
}

// Repeating lets the button take both taps of a double tap, and returns it.
func (b *Button) Repeating() *Button {
	b.repeats = true
	return b
}

// Repeats implements touch.Repeater.
func (b *Button) Repeats() bool { return b.repeats }

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) { b.Press() }

// AccessibilityLabel implements fyne.Accessible.
func (b *Button) AccessibilityLabel() string { return b.Name }

// AccessibilityRole implements fyne.Accessible.
func (*Button) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// Become gives a text button another job, in the same place.
func (b *Button) Become(text string, style Style, tapped func()) {
	b.Name, b.OnTapped = text, tapped
	b.label.SetText(text)
	b.Styled(style)
}

// SetIcon changes the symbol of a button that has one.
func (b *Button) SetIcon(icon look.Icon) {
	b.icon = icon
	b.picture.Repaint()
}

// SetEnabled says whether the button can be pressed.
func (b *Button) SetEnabled(enabled bool) {
	if enabled == b.disabled {
		b.disabled = !enabled
		b.restyle()
	}
}

// SetDimmed makes the button look disabled, while the window keeps presses from it.
func (b *Button) SetDimmed(dimmed bool) { b.set(&b.dimmed, dimmed) }

// IsMain tells whether the button is its screen's main action.
func (b *Button) IsMain() bool { return b.style == Main }

// Enable implements fyne.Disableable, by which Tab skips a disabled button.
func (b *Button) Enable() { b.SetEnabled(true) }

// Disable implements fyne.Disableable.
func (b *Button) Disable() { b.SetEnabled(false) }

// Disabled implements fyne.Disableable.
func (b *Button) Disabled() bool { return b.disabled }

// Press does what a tap does.
func (b *Button) Press() {
	b.set(&b.pressed, false)
	if !b.disabled && b.OnTapped != nil {
		b.OnTapped()
	}
}

func (b *Button) set(flag *bool, on bool) {
	if *flag != on {
		*flag = on
		b.restyle()
	}
}

func (b *Button) ink() color.NRGBA {
	switch p := look.Colours(); {
	case b.disabled || b.dimmed:
		return p.SoftInk
	case b.style == Main:
		return p.OnAction
	case b.style == Chosen:
		return p.Background
	case b.style == Quiet:
		return p.Bad // the action's colour, as it can be read on a card
	default:
		return p.Ink
	}
}

func (b *Button) restyle() {
	p := look.Colours()
	fill, edge, edgeWidth := p.Card, p.Edge, float32(1)
	switch {
	case b.style == Bare || b.style == Quiet:
		fill, edgeWidth = paint.Fade(p.Ink, 0), 0
	case b.disabled || b.dimmed:
		fill = p.Background
	case b.style == Main:
		fill, edge = p.Action, p.Action
	case b.style == Chosen:
		fill, edge = p.Ink, p.Ink
	}
	switch {
	case b.disabled:
	case b.pressed:
		fill = paint.Mix(fill, b.ink(), 0.16)
	case b.hovered:
		fill = paint.Mix(fill, b.ink(), 0.05)
	}
	if b.focused {
		edge, edgeWidth = p.Glow, look.Zoom(3)
	}
	b.back.FillColor, b.back.StrokeColor, b.back.StrokeWidth = fill, edge, edgeWidth
	b.back.Hidden = fill.A == 0 && edgeWidth == 0 // a clear pixel costs as much as any
	b.back.Refresh()
	if b.plate != nil {
		b.plate.setFace(PlateFace{fill, edge, edgeWidth})
	}
	if b.label != nil {
		b.label.Set(b.label.Text(), b.ink())
	}
	if b.picture != nil {
		b.picture.Repaint()
	}
}

// MinSize implements fyne.Widget.
func (b *Button) MinSize() fyne.Size {
	size := b.content.MinSize()
	if b.label != nil {
		size.Width += look.Zoom(2 * look.Gap)
	}
	return size.Max(fyne.NewSquareSize(look.Zoom(look.Touch)))
}

// HeightFor tells the layouts the height at a width.
func (b *Button) HeightFor(width float32) float32 {
	return max(look.Zoom(look.Touch), layout.HeightFor(b.content, width))
}

// Children lets the layouts reach the content.
func (b *Button) Children() []fyne.CanvasObject { return []fyne.CanvasObject{b.content} }

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	b.restyle()
	if b.plate != nil {
		return widget.NewSimpleRenderer(container.NewStack(b.plate.Picture, b.content))
	}
	return widget.NewSimpleRenderer(container.NewStack(b.back, b.content))
}

// Cursor implements desktop.Cursorable.
func (b *Button) Cursor() desktop.Cursor {
	if b.disabled {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) { b.set(&b.hovered, !fyne.CurrentDevice().IsMobile()) }

// MouseMoved implements desktop.Hoverable.
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.pressed, b.hovered = false, false
	b.restyle()
}

// TouchDown implements mobile.Touchable.
func (b *Button) TouchDown(*mobile.TouchEvent) { b.set(&b.pressed, true) }

// TouchUp implements mobile.Touchable.
func (b *Button) TouchUp(*mobile.TouchEvent) { b.set(&b.pressed, false) }

// TouchCancel implements mobile.Touchable.
func (b *Button) TouchCancel(*mobile.TouchEvent) { b.set(&b.pressed, false) }
