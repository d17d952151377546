package quirks

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"golang.org/x/sys/windows"
)

var (
	imm32            = windows.NewLazySystemDLL("imm32.dll")
	associateContext = imm32.NewProc("ImmAssociateContextEx")
)

// UseInputMethod gives the keys to the system's input method, or takes them back.
// In Hangul mode it takes every letter, and GLFW 3.4 (Fyne 2.8.1) drops those
// keys, so it should be in use only while an entry has the focus.
func UseInputMethod(use bool) {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if native, ok := window.(driver.NativeWindow); ok {
			native.RunNative(func(context any) {
				if context, ok := context.(driver.WindowsWindowContext); ok {
					associateInputMethod(context.HWND, use)
				}
			})
		}
	}
}

func associateInputMethod(window uintptr, use bool) {
	const noContext, defaultContext = 0, 0x10
	var which uintptr = noContext
	if use {
		which = defaultContext
	}
	_, _, _ = associateContext.Call(window, 0, which) // it fails only for a window that is not open
}
