//go:build android

package platform

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/store"
)

// Files returns the app's private folder.
func Files() (store.Files, error) {
	return store.Disk(fyne.CurrentApp().Storage().RootURI().Path()), nil
}
