package site

import (
	"syscall/js"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/platform"
)

// typing ties the page's text field to one entry at a time.
type typing struct {
	canvas fyne.Canvas
	// entry is the one whose text the field was given, wherever the focus has gone since.
	entry *controls.Entry
}

// findEntry gives the field to the focused entry, or puts it away.
func (t *typing) findEntry() {
	focused, _ := t.canvas.Focused().(*controls.Entry)
	if focused != t.entry {
		platform.Page().Call("stopEditing")
		t.entry = focused
	}
	if focused != nil {
		platform.Page().Call("edit", focused.Text, focused.PlaceHolder)
	}
}

func (t *typing) mirror(text string, done js.Value) {
	entry := t.entry
	do(func() {
		if entry != nil {
			entry.SetText(text)
			entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
		}
	}, done)
}
