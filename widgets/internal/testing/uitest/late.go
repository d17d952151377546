package uitest

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/schedule"
)

// lateApp runs fyne.Do a frame later, as a real window does, and not at once
// as the test driver does. A binding's listeners arrive by it.
type lateApp struct {
	fyne.App
	clock schedule.Clock
}

func (a lateApp) Driver() fyne.Driver { return lateDriver{a.App.Driver(), a.clock} }

type lateDriver struct {
	fyne.Driver
	clock schedule.Clock
}

func (d lateDriver) DoFromGoroutine(f func(), _ bool) { d.clock.After(0, f) }

// RestartLate is Restart, with listeners that arrive late.
func (a *App) RestartLate() {
	a.restart(func(app fyne.App) fyne.App { return lateApp{app, a.Clock} })
}
