package quirks

import (
	"runtime"
	"testing"
	"unsafe"

	"golang.org/x/sys/windows"
)

func TestTheInputMethodLeavesAndReturns(t *testing.T) {
	runtime.LockOSThread() // the window belongs to this thread, and ends with it
	createWindow := windows.NewLazySystemDLL("user32.dll").NewProc("CreateWindowExW")
	class := windows.StringToUTF16Ptr("STATIC")
	window, _, err := createWindow.Call(0, uintptr(unsafe.Pointer(class)), 0, 0, 0, 0, 1, 1, 0, 0, 0, 0)
	if window == 0 {
		t.Fatal(err)
	}
	for _, use := range []bool{false, true, false} {
		associateInputMethod(window, use)
		context, _, _ := imm32.NewProc("ImmGetContext").Call(window)
		if inUse := context != 0; inUse != use {
			t.Errorf("asked for %v, but in use is %v", use, inUse)
		}
	}
}
