package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.set(&b.focused, true)
	b.scroll.reveal(b)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() { b.set(&b.focused, false) }

// TypedKey implements fyne.Focusable. Even Enter goes to the window, which alone knows a repeat from a press.
func (b *Button) TypedKey(e *fyne.KeyEvent) { passKey(b, e) }

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) {
	if c := canvasOf(b); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(r)
	}
}

// KeyDown implements desktop.Keyable.
func (b *Button) KeyDown(e *fyne.KeyEvent) { passKeyDown(b, e) }

// KeyUp implements desktop.Keyable.
func (b *Button) KeyUp(e *fyne.KeyEvent) {
	if c, ok := canvasOf(b).(desktop.Canvas); ok && c.OnKeyUp() != nil {
		c.OnKeyUp()(e)
	}
}

// InView tells whether the button is still shown: one that was hidden or removed keeps the focus.
// Fyne places what it cannot find in the window's very corner, where no button is.
func (b *Button) InView() bool {
	c := canvasOf(b)
	if c == nil {
		return false
	}
	safeCorner, _ := c.InteractiveArea()
	return !fyne.CurrentApp().Driver().AbsolutePositionForObject(b).Add(safeCorner).IsZero()
}

// IsConfirm tells whether a key presses things: Space or either Enter.
func IsConfirm(key fyne.KeyName) bool {
	return key == fyne.KeySpace || key == fyne.KeyReturn || key == fyne.KeyEnter
}

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

// passKey hands a key to the window, which Fyne does only while nothing has the focus.
func passKey(from fyne.CanvasObject, e *fyne.KeyEvent) {
	if c := canvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(e)
	}
}

func passKeyDown(from fyne.CanvasObject, e *fyne.KeyEvent) {
	if c, ok := canvasOf(from).(desktop.Canvas); ok && c.OnKeyDown() != nil {
		c.OnKeyDown()(e)
	}
}
