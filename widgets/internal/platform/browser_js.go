package platform

import (
	"mime"
	"path"
	"syscall/js"

	"fyne.io/fyne/v2"

	"madang/gamecore/store"
	"madang/widgets/internal/quirks"
)

// Page returns what the web page offers the program, in resources/packaging/web/site/program.js.
func Page() js.Value { return js.Global().Get("madang") }

// Files returns the browser's storage for this site.
func Files() (store.Files, error) { return store.Browser(), nil }

// Message returns what to send for a game's short text: a link that opens it.
func Message(shortText string) string { return Page().Call("linkTo", shortText).String() }

// Copy calls copied if the browser took the text. If not, the page shows it to be copied by hand.
func Copy(text string, copied func()) {
	await(Page().Call("copy", text), func(js.Value, error) { copied() })
}

// Paste reads the clipboard, or where that is refused, a field of the page.
func Paste(pasted func(text string)) {
	await(Page().Call("paste"), func(text js.Value, _ error) { pasted(text.String()) })
}

// ShareSheet returns the system's way to send a message, or nil if it has none.
func ShareSheet() func(message string) {
	if !Page().Call("canSend").Bool() {
		return nil
	}
	return func(message string) { Page().Call("send", message) }
}

// SystemPicker returns the browser's uploads and downloads.
func SystemPicker() Picker { return browser{} }

type browser struct{}

func (browser) Open(_ fyne.Window, limit int, done func([]byte, error)) {
	await(Page().Call("openFile", limit+1), func(array js.Value, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		data := make([]byte, array.Length())
		js.CopyBytesToGo(data, array)
		done(data, nil)
	})
}

func (browser) Save(_ fyne.Window, name string, data []byte, done func(string, error)) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	Page().Call("saveFile", name, mime.TypeByExtension(path.Ext(name)), bytes)
	done(name, nil)
}

// await calls done on Fyne's goroutine when a promise settles, unless its value is null.
func await(promise js.Value, done func(js.Value, error)) {
	var resolved, rejected js.Func
	resolved = js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolved.Release()
		rejected.Release()
		if !args[0].IsNull() {
			quirks.Do(func() { done(args[0], nil) })
		}
		return nil
	})
	rejected = js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolved.Release()
		rejected.Release()
		quirks.Do(func() { done(js.Null(), js.Error{Value: args[0]}) })
		return nil
	})
	promise.Call("then", resolved, rejected)
}
