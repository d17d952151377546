package platform

import (
	"syscall/js"

	"fyne.io/fyne/v2"

	"madang/gamecore/record"
	"madang/gamecore/store"
)

// Files returns the browser's storage for this site.
func Files() (store.Files, error) { return store.Browser(), nil }

// SystemPicker returns the browser's uploads and downloads.
func SystemPicker() Picker { return browser{} }

type browser struct{}

func element(tag string) js.Value { return js.Global().Get("document").Call("createElement", tag) }

// once wraps a function for JavaScript to call one time.
func once(f func(argument js.Value)) js.Func {
	var wrapped js.Func
	wrapped = js.FuncOf(func(_ js.Value, args []js.Value) any {
		wrapped.Release()
		f(args[0])
		return nil
	})
	return wrapped
}

func (browser) Open(_ fyne.Window, done func([]byte, error)) {
	read := func(buffer js.Value) {
		array := js.Global().Get("Uint8Array").New(buffer)
		data := make([]byte, array.Length())
		js.CopyBytesToGo(data, array)
		go fyne.Do(func() { done(data, nil) })
	}
	failed := func(cause js.Value) { go fyne.Do(func() { done(nil, js.Error{Value: cause}) }) }
	input := element("input")
	input.Set("type", "file")
	input.Set("onchange", once(func(js.Value) {
		if file := input.Get("files").Index(0); file.Truthy() {
			file.Call("slice", 0, record.MaxSize+1).Call("arrayBuffer").Call("then", once(read), once(failed))
		}
	}))
	input.Call("click")
}

func (browser) Save(_ fyne.Window, name string, data []byte, done func(string, error)) {
	link := element("a")
	link.Set("href", "data:application/json,"+js.Global().Call("encodeURIComponent", string(data)).String())
	link.Set("download", name)
	link.Call("click")
	done(name, nil)
}
