package quirks

import "syscall/js"

// IsHandheld tells whether the player has fingers to play with, and no mouse. Fyne 2.8.1 goes by
// the browser's name, in which an iPad, or a phone showing "desktop sites", claims to be a desktop.
func IsHandheld() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}
