package platform

import (
	"syscall/js"

	"madang/widgets/internal/controls"

	"fyne.io/fyne/v2"
)

// Fyne takes only ASCII from a browser's keys, and nothing from a phone's
// keyboard. It does focus this field of the page, so the player types there and
// the focused entry mirrors it.
func init() {
	field := js.Global().Get("dummyEntry")
	if !field.Truthy() {
		return
	}
	field.Set("onfocus", js.FuncOf(func(js.Value, []js.Value) any {
		if entry, ok := focusedEntry(); ok {
			field.Set("value", entry.Text)
			field.Set("placeholder", entry.PlaceHolder)
		} else {
			field.Call("blur")
		}
		return nil
	}))
	field.Set("oninput", js.FuncOf(func(js.Value, []js.Value) any {
		text := field.Get("value").String()
		fyne.Do(func() {
			if entry, ok := focusedEntry(); ok {
				entry.SetText(text)
				entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
			}
		})
		return nil
	}))
}

func focusedEntry() (*controls.Entry, bool) {
	entry, ok := fyne.CurrentApp().Driver().AllWindows()[0].Canvas().Focused().(*controls.Entry)
	return entry, ok
}
