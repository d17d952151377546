package quirks

import (
	"syscall/js"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// IsHandheld tells whether the player has fingers to play with, and no mouse. Fyne 2.8.1 goes by
// the browser's name, in which an iPad, or a phone showing "desktop sites", claims to be a desktop.
func IsHandheld() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

var (
	darkScheme = js.Global().Call("matchMedia", "(prefers-color-scheme: dark)")
	isDark     = darkScheme.Get("matches").Bool()
)

// FollowColourScheme applies the theme anew when the device turns dark or light.
// Fyne 2.8.1 does not watch for that in a phone's browser.
func FollowColourScheme(settings fyne.Settings) {
	darkScheme.Set("onchange", js.FuncOf(func(js.Value, []js.Value) any {
		fyne.Do(func() {
			isDark = darkScheme.Get("matches").Bool()
			settings.SetTheme(settings.Theme())
		})
		return nil
	}))
}

// SystemVariant returns the device's colour scheme, whatever Fyne takes it to be.
func SystemVariant(fyne.ThemeVariant) fyne.ThemeVariant {
	if isDark {
		return theme.VariantDark
	}
	return theme.VariantLight
}
