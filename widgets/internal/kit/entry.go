package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// longestEntry keeps a stray paste from swelling every save.
const longestEntry = 200

// Entry is a line to type in, from which Esc and Back still go up a level.
type Entry struct {
	widget.Entry
	scroll *Scroll
}

// NewEntry returns an entry that reports every change.
func NewEntry(text, placeholder string, changed func(string)) *Entry {
	e := &Entry{}
	e.ExtendBaseWidget(e)
	e.Text, e.PlaceHolder = text, placeholder
	e.OnChanged = func(typed string) {
		if letters := []rune(typed); len(letters) > longestEntry {
			e.SetText(string(letters[:longestEntry]))
		} else {
			changed(typed)
		}
	}
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	return e
}

// FocusIn gives the entry the focus, once it has been added under a parent that is on screen.
func (e *Entry) FocusIn(parent fyne.CanvasObject) {
	if c := canvasOf(parent); c != nil {
		c.Focus(e)
	}
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.scroll.reveal(e)
}

// KeyDown implements desktop.Keyable.
func (e *Entry) KeyDown(key *fyne.KeyEvent) {
	e.Entry.KeyDown(key)
	passKeyDown(e, key)
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape, mobile.KeyBack, fyne.KeyUp, fyne.KeyDown, fyne.KeyReturn, fyne.KeyEnter:
		passKey(e, key)
	default:
		e.Entry.TypedKey(key)
	}
}

func (e *Entry) setScroll(s *Scroll) { e.scroll = s }
