package platform

import "golang.org/x/sys/windows"

var setExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

// SetAwake keeps the system from sleeping or blanking, or lets it again. Fyne 2.8.1 asks for the display alone.
// The state belongs to a thread, so call it on Fyne's goroutine, which keeps to one.
func SetAwake(awake bool) {
	const continuous, system, display = 0x80000000, 1, 2
	state := uintptr(continuous)
	if awake {
		state |= system | display
	}
	_, _, _ = setExecutionState.Call(state) // a refusal leaves the system's own settings
}
