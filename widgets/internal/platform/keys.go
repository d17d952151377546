package platform

import (
	"runtime"

	"fyne.io/fyne/v2"
)

// The letter keys that the games use, by scan code. Fyne names a key after the
// keyboard layout, and gives it no name in a layout that is not Latin.
var scanCodes = map[string]map[int]fyne.KeyName{
	"linux": {
		25: fyne.KeyW, 38: fyne.KeyA, 39: fyne.KeyS, 40: fyne.KeyD,
		33: fyne.KeyP, 43: fyne.KeyH, 30: fyne.KeyU, 57: fyne.KeyN,
	},
	"windows": {
		17: fyne.KeyW, 30: fyne.KeyA, 31: fyne.KeyS, 32: fyne.KeyD,
		25: fyne.KeyP, 35: fyne.KeyH, 22: fyne.KeyU, 49: fyne.KeyN,
	},
	"darwin": {
		13: fyne.KeyW, 0: fyne.KeyA, 1: fyne.KeyS, 2: fyne.KeyD,
		35: fyne.KeyP, 4: fyne.KeyH, 32: fyne.KeyU, 45: fyne.KeyN,
	},
}

// KeyName returns a key's Latin name in any layout, or fyne.KeyUnknown.
func KeyName(e *fyne.KeyEvent) fyne.KeyName {
	if e.Name != fyne.KeyUnknown {
		return e.Name
	}
	return scanCodes[runtime.GOOS][e.Physical.ScanCode]
}
