//go:build !linux || !cgo || android || wayland || ci

package platform

// CheckDisplay has nothing to check on a system that always has a display.
func CheckDisplay() error { return nil }
