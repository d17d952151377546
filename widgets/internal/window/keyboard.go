package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/touch"
)

// keyboard adds what Fyne's key events lack: whether a key is repeating, and whether its release will be told.
type keyboard struct {
	// typed holds the keys that are down, and whether each has been acted on.
	typed map[fyne.KeyName]bool
}

func (w *Window) listenToKeys() {
	w.typed = map[fyne.KeyName]bool{}
	canvas := w.native.Canvas()
	canvas.SetOnTypedKey(func(e *fyne.KeyEvent) {
		if name := platform.KeyName(e); name != fyne.KeyUnknown {
			w.typeKey(name)
		}
	})
	if keys, ok := canvas.(desktop.Canvas); ok {
		keys.SetOnKeyDown(func(e *fyne.KeyEvent) { w.typed[platform.KeyName(e)] = false })
		keys.SetOnKeyUp(func(e *fyne.KeyEvent) { w.ReleaseKey(platform.KeyName(e)) })
	}
}

// HoldKey takes a key that the driver does not name, as a letter in a browser. It is down until ReleaseKey.
func (w *Window) HoldKey(name fyne.KeyName) {
	if _, isTyping := w.native.Canvas().Focused().(*controls.Entry); !isTyping {
		w.typed[name] = false
		w.typeKey(name)
	}
}

// ReleaseKey tells that a key came up.
func (w *Window) ReleaseKey(name fyne.KeyName) {
	delete(w.typed, name)
	if keyUp := w.top().KeyUp; keyUp != nil {
		keyUp(name)
	}
}

func (w *Window) releaseKeys() {
	for name := range w.typed {
		w.ReleaseKey(name)
	}
}

func (w *Window) typeKey(name fyne.KeyName) {
	repeat, down := w.typed[name]
	if down {
		w.typed[name] = true
	}
	isArrow := name == fyne.KeyUp || name == fyne.KeyDown || name == fyne.KeyLeft || name == fyne.KeyRight
	page, canvas := w.top(), w.native.Canvas()
	isStray := w.noteKey(name, isArrow)
	switch {
	case repeat && !isArrow:
	case name == fyne.KeyF11 && !fyne.CurrentDevice().IsBrowser(): // which has its own F11
		w.toggleFullScreen()
	case w.isUnderDialog() && name != fyne.KeyEscape && name != mobile.KeyBack:
	case name == fyne.KeyEscape || name == mobile.KeyBack:
		w.back()
	case controls.IsConfirm(name) && isStray:
		w.dimWhileDrummed(nil)
	case controls.IsConfirm(name) && canvas.Focused() != nil:
		button, ok := canvas.Focused().(*controls.Button)
		if ok && !button.Disabled() && touch.InView(page.object, button) {
			button.Press()
		} else {
			canvas.Unfocus()
		}
	case page.Key != nil && page.Key(screen.Key{Name: name, Repeat: repeat, Held: down}):
		canvas.Unfocus() // the player is back on the board, and Enter should be too
	case controls.IsConfirm(name):
		call(page.Confirm)
	case name == fyne.KeyDown || name == fyne.KeyRight:
		controls.ScrollIn(page.object, 0.2) // for text with no control to go to
		canvas.FocusNext()
	case isArrow:
		controls.ScrollIn(page.object, -0.2)
		canvas.FocusPrevious()
	case name == fyne.KeyPageDown:
		controls.ScrollIn(page.object, 0.8)
	case name == fyne.KeyPageUp:
		controls.ScrollIn(page.object, -0.8)
	}
	w.withdrawOffer()
}
