//go:build linux && !android && !mobile

package quirks

import (
	"context"
	"os"

	"fyne.io/fyne/v2"
	"github.com/rymdport/portal/settings/appearance"

	"madang/gamecore/schedule"
)

// AwaitVariant distrusts Fyne's variant until the desktop states one: with no
// settings portal to ask, Fyne 2.8.1 says dark. The question can hang, so nothing waits for it.
func AwaitVariant(clock schedule.Clock) {
	if os.Getenv("FYNE_THEME") != "" {
		return
	}
	variantIsGuess = true
	clock.Work(func(_ context.Context, deliver func(func())) {
		if _, err := appearance.GetColorScheme(); err == nil {
			deliver(func() {
				variantIsGuess = false
				settings := fyne.CurrentApp().Settings()
				settings.SetTheme(settings.Theme()) // tells the listeners
			})
		}
	})
}
