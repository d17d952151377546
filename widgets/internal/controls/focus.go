package controls

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/quirks"
)

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.set(&b.focused, true)
	b.scroll.reveal(b)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() { b.set(&b.focused, false) }

// TypedKey implements fyne.Focusable. Even Enter goes to the window, which alone knows a repeat from a press.
func (b *Button) TypedKey(e *fyne.KeyEvent) { quirks.PassKey(b, e) }

// TypedRune implements fyne.Focusable.
func (*Button) TypedRune(rune) {}

// KeyDown implements desktop.Keyable.
func (b *Button) KeyDown(e *fyne.KeyEvent) { quirks.PassKeyDown(b, e) }

// KeyUp implements desktop.Keyable.
func (b *Button) KeyUp(e *fyne.KeyEvent) { quirks.PassKeyUp(b, e) }

func (b *Button) setScroll(s *Scroll) { b.scroll = s }

// IsConfirm tells whether a key presses things: Space or either Enter.
func IsConfirm(key fyne.KeyName) bool {
	return key == fyne.KeySpace || key == fyne.KeyReturn || key == fyne.KeyEnter
}
