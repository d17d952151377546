//go:build !js

package platform

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/lang"
)

// SystemPicker returns Fyne's file dialogs. On Android they are the system's, and need no permission.
func SystemPicker() Picker { return dialogs{} }

type dialogs struct{}

func (dialogs) Open(window fyne.Window, limit int, done func([]byte, error)) {
	picker := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file == nil && err == nil {
			return
		}
		var data []byte
		if err == nil {
			data, err = readUpTo(file, limit)
		}
		fyne.Do(func() { done(data, err) })
	}, window)
	picker.SetTitleText(lang.L("Open")) // Fyne would add "File", in English word order
	fill(window, picker)
}

func (dialogs) Save(window fyne.Window, name string, data []byte, done func(string, error)) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if file == nil && err == nil {
			return
		}
		if err == nil {
			name = file.URI().Name()
			_, err = file.Write(data)
			err = errors.Join(err, file.Close())
		}
		fyne.Do(func() { done(name, err) })
	}, window)
	picker.SetTitleText(lang.L("Save"))
	picker.SetFileName(name)
	fill(window, picker)
}

func fill(window fyne.Window, picker *dialog.FileDialog) {
	picker.SetView(dialog.ListView)
	picker.Show()
	if !fyne.CurrentDevice().IsMobile() {
		picker.Resize(window.Canvas().Size())
	}
}
