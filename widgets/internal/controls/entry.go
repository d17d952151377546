package controls

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/quirks"
)

// Entry is a line to type in, from which Esc and Back still go up a level.
type Entry struct {
	widget.Entry
	scroll *Scroll
}

// NewEntry returns an entry that reports every change, and cuts a stray paste to so many letters.
func NewEntry(text, placeholder string, longest int, changed func(string)) *Entry {
	e := &Entry{}
	e.ExtendBaseWidget(e)
	e.Text, e.PlaceHolder = text, placeholder
	e.OnChanged = func(typed string) {
		if letters := []rune(typed); len(letters) > longest {
			e.SetText(string(letters[:longest]))
		} else {
			changed(typed)
		}
	}
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	return e
}

// FocusIn gives the entry the focus, once it has been added under a parent that is on screen.
func (e *Entry) FocusIn(parent fyne.CanvasObject) {
	if c := quirks.CanvasOf(parent); c != nil {
		c.Focus(e)
	}
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.scroll.reveal(e)
	quirks.UseInputMethod(true)
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	quirks.UseInputMethod(false)
}

// KeyDown implements desktop.Keyable.
func (e *Entry) KeyDown(key *fyne.KeyEvent) {
	e.Entry.KeyDown(key)
	quirks.PassKeyDown(e, key)
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		if e.OnSubmitted != nil {
			e.OnSubmitted(e.Text)
		} else {
			quirks.PassKey(e, key)
		}
	case fyne.KeyEscape, mobile.KeyBack, fyne.KeyUp, fyne.KeyDown:
		quirks.PassKey(e, key)
	default:
		e.Entry.TypedKey(key)
	}
}

func (e *Entry) setScroll(s *Scroll) { e.scroll = s }

// TouchDown implements mobile.Touchable. The keyboard waits for the tap, as this may be the start of a scroll.
func (*Entry) TouchDown(*mobile.TouchEvent) {}

// Tapped implements fyne.Tappable.
func (e *Entry) Tapped(at *fyne.PointEvent) {
	e.FocusIn(e)
	click := &desktop.MouseEvent{PointEvent: *at, Button: desktop.MouseButtonPrimary}
	if fyne.CurrentDevice().IsMobile() { // the mouse has placed the cursor already
		e.MouseDown(click)
		e.MouseUp(click)
	}
}

// TappedSecondary implements fyne.SecondaryTappable. A browser has its own menu for pasting.
func (e *Entry) TappedSecondary(at *fyne.PointEvent) {
	e.Tapped(at)
	if !fyne.CurrentDevice().IsBrowser() {
		e.Entry.TappedSecondary(at)
	}
}

// Repeats implements touch.Repeater.
func (*Entry) Repeats() bool { return true }

// AccessibilityLabel implements fyne.Accessible.
func (e *Entry) AccessibilityLabel() string { return cmp.Or(e.Text, e.PlaceHolder) }

// AccessibilityRole implements fyne.Accessible.
func (*Entry) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
