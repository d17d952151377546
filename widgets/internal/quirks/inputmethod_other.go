//go:build !windows

package quirks

// UseInputMethod has nothing to do: only on Windows does an input method hide the letter keys.
func UseInputMethod(bool) {}
