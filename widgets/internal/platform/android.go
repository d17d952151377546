//go:build android

package platform

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"madang/gamecore/store"
)

// Files returns the app's private folder.
func Files() (store.Files, error) {
	return store.Disk(fyne.CurrentApp().Storage().RootURI().Path()), nil
}

// SystemPicker returns Android's document picker, which needs no permission.
func SystemPicker() Picker { return documents{} }

type documents struct{}

func (documents) Open(window fyne.Window, done func([]byte, error)) {
	dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
		if file == nil && err == nil {
			return
		}
		var data []byte
		if err == nil {
			data, err = ReadRecord(file)
		}
		fyne.Do(func() { done(data, err) })
	}, window)
}

func (documents) Save(window fyne.Window, name string, data []byte, done func(error)) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if file == nil && err == nil {
			return
		}
		if err == nil {
			_, err = file.Write(data)
			err = errors.Join(err, file.Close())
		}
		fyne.Do(func() { done(err) })
	}, window)
	picker.SetFileName(name)
	picker.Show()
}
