package frame

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/platform"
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

func (f *Frame) listenToKeys() {
	f.typed = map[fyne.KeyName]bool{}
	canvas := f.window.Canvas()
	canvas.SetOnTypedKey(func(e *fyne.KeyEvent) {
		name := platform.KeyName(e)
		if f.unnamed = name == fyne.KeyUnknown; !f.unnamed {
			f.typeKey(name)
		}
	})
	canvas.SetOnTypedRune(func(r rune) {
		if name := platform.RuneKey(r); f.unnamed && name != fyne.KeyUnknown {
			if _, down := f.typed[name]; !down {
				f.typed[name], f.letters = false, append(f.letters, name)
			}
			f.typeKey(name)
		}
	})
	if keys, ok := canvas.(desktop.Canvas); ok {
		keys.SetOnKeyDown(func(e *fyne.KeyEvent) { f.typed[platform.KeyName(e)] = false })
		keys.SetOnKeyUp(func(e *fyne.KeyEvent) {
			name := platform.KeyName(e)
			if name == fyne.KeyUnknown && len(f.letters) > 0 {
				name, f.letters = f.letters[0], f.letters[1:] // the oldest is the best guess
			}
			f.releaseKey(name)
		})
	}
}

func (f *Frame) releaseKey(name fyne.KeyName) {
	delete(f.typed, name)
	if keyUp := f.top().KeyUp; keyUp != nil {
		keyUp(name)
	}
}

func (f *Frame) releaseKeys() {
	for name := range f.typed {
		f.releaseKey(name)
	}
	f.letters = nil
}

func (f *Frame) typeKey(name fyne.KeyName) {
	repeat, down := f.typed[name]
	if down {
		f.typed[name] = true
	}
	isArrow := name == fyne.KeyUp || name == fyne.KeyDown || name == fyne.KeyLeft || name == fyne.KeyRight
	page, canvas := f.top(), f.window.Canvas()
	switch {
	case repeat && !isArrow:
	case name == fyne.KeyEscape || name == mobile.KeyBack:
		f.back()
	case kit.IsConfirm(name) && canvas.Focused() != nil:
		if button, ok := canvas.Focused().(*kit.Button); ok && !button.Disabled() && button.InView() {
			button.Press()
		} else {
			canvas.Unfocus()
		}
	case page.Key != nil && page.Key(host.Key{Name: name, Repeat: repeat}):
		canvas.Unfocus() // the player is back on the board, and Enter should be too
	case kit.IsConfirm(name):
		call(page.Confirm)
	case name == fyne.KeyDown || name == fyne.KeyRight:
		kit.ScrollIn(page.object, 0.2) // for text with no control to go to
		canvas.FocusNext()
	case isArrow:
		kit.ScrollIn(page.object, -0.2)
		canvas.FocusPrevious()
	case name == fyne.KeyPageDown:
		kit.ScrollIn(page.object, 0.8)
	case name == fyne.KeyPageUp:
		kit.ScrollIn(page.object, -0.8)
	}
	f.top().Update()
}
