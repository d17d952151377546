package platform

import (
	"runtime"
	"unicode"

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

// The same keys on a Korean keyboard.
var hangulKeys = map[rune]fyne.KeyName{
	'ㅈ': fyne.KeyW, 'ㅁ': fyne.KeyA, 'ㄴ': fyne.KeyS, 'ㅇ': fyne.KeyD,
	'ㅔ': fyne.KeyP, 'ㅗ': fyne.KeyH, 'ㅕ': fyne.KeyU, 'ㅜ': fyne.KeyN,
}

// KeyName returns a key's Latin name in any layout, or fyne.KeyUnknown.
func KeyName(e *fyne.KeyEvent) fyne.KeyName {
	if e.Name != fyne.KeyUnknown {
		return e.Name
	}
	return scanCodes[runtime.GOOS][e.Physical.ScanCode]
}

// RuneKey returns the key that typed a letter. In a browser that is all there is to go by.
func RuneKey(r rune) fyne.KeyName {
	if upper := unicode.ToUpper(r); upper >= 'A' && upper <= 'Z' {
		return fyne.KeyName(upper)
	}
	return hangulKeys[r]
}
