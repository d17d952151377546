//go:build linux && cgo && !android && !wayland && !ci

package platform

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

// CheckDisplay says why no window can open. Fyne itself would panic.
func CheckDisplay() error {
	// The connection stays open, since an X server resets when its last client leaves.
	return chooseDisplay(func() bool { return C.XOpenDisplay(nil) != nil })
}
