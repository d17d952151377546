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

// keyboard adds what Fyne's key events lack: whether a key is repeating, and
// the names of letters in a browser.
type keyboard struct {
	// typed holds the keys that are down, and whether each has been acted on.
	typed map[fyne.KeyName]bool
	// unnamed is set between a key with no name and the letter that it types.
	unnamed bool
	letters []fyne.KeyName
}

func (w *Window) listenToKeys() {
	w.typed = map[fyne.KeyName]bool{}
	canvas := w.native.Canvas()
	canvas.SetOnTypedKey(func(e *fyne.KeyEvent) {
		name := platform.KeyName(e)
		w.unnamed = name == fyne.KeyUnknown
		if !w.unnamed {
			w.typeKey(name)
		}
	})
	canvas.SetOnTypedRune(func(r rune) {
		if name := platform.RuneKey(r); w.unnamed && name != fyne.KeyUnknown {
			if _, down := w.typed[name]; !down {
				w.typed[name], w.letters = false, append(w.letters, name)
			}
			w.typeKey(name)
		}
	})
	if keys, ok := canvas.(desktop.Canvas); ok {
		keys.SetOnKeyDown(func(e *fyne.KeyEvent) { w.typed[platform.KeyName(e)] = false })
		keys.SetOnKeyUp(func(e *fyne.KeyEvent) {
			name := platform.KeyName(e)
			if name == fyne.KeyUnknown && len(w.letters) > 0 {
				name, w.letters = w.letters[0], w.letters[1:] // the oldest is the best guess
			}
			w.releaseKey(name)
		})
	}
}

func (w *Window) releaseKey(name fyne.KeyName) {
	delete(w.typed, name)
	if keyUp := w.top().KeyUp; keyUp != nil {
		keyUp(name)
	}
}

func (w *Window) releaseKeys() {
	for name := range w.typed {
		w.releaseKey(name)
	}
	w.letters = nil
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
	case page.Key != nil && page.Key(screen.Key{Name: name, Repeat: repeat}):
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
