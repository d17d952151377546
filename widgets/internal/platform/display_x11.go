//go:build linux && cgo && !android && !wayland && !ci

package platform

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

import (
	"errors"
	"fmt"
	"os"
)

// CheckDisplay says why no window can open. Fyne itself would panic.
// The connection stays open, since an X server resets when its last client leaves.
func CheckDisplay() error {
	name := os.Getenv("DISPLAY")
	if name == "" {
		return errors.New("no display: DISPLAY is not set")
	}
	if C.XOpenDisplay(nil) == nil {
		return fmt.Errorf("no display: cannot open %q", name)
	}
	return nil
}
