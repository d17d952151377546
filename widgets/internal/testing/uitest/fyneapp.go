package uitest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"madang/gamecore/schedule"
	"madang/widgets/internal/look"
)

// fyneApp is a fresh test app that keeps the fonts of the one before. Fyne 2.8.1
// parses them again for each app and each theme that is set, and never frees them.
type fyneApp struct {
	fyne.App
	driver    fyne.Driver
	settings  *settings
	clipboard fyne.Clipboard
}

// installApp makes a new app the current one.
func installApp(driver fyne.Driver) {
	var base fyne.App
	if previous, isOurs := fyne.CurrentApp().(fyneApp); isOurs {
		base = previous.App
	} else {
		base = test.NewApp() // forgets the fonts of any other theme
	}
	fyne.SetCurrentApp(fyneApp{base, driver, &settings{base.Settings(), look.SystemTheme}, test.NewClipboard()})
}

func (a fyneApp) Driver() fyne.Driver       { return a.driver }
func (a fyneApp) Settings() fyne.Settings   { return a.settings }
func (a fyneApp) Clipboard() fyne.Clipboard { return a.clipboard }

// settings are those of a system whose colours never change, so they have nothing to tell a listener.
type settings struct {
	fyne.Settings
	theme fyne.Theme
}

func (s *settings) Theme() fyne.Theme             { return s.theme }
func (s *settings) SetTheme(theme fyne.Theme)     { s.theme = theme }
func (*settings) AddListener(func(fyne.Settings)) {}

// lateDriver runs fyne.Do a frame later, as a real window does, and not at once
// as the test driver does. A binding's listeners arrive by it.
type lateDriver struct {
	fyne.Driver
	clock schedule.Clock
}

func (d lateDriver) DoFromGoroutine(f func(), _ bool) { d.clock.After(0, f) }
