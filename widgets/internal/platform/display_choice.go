//go:build linux && !android && !wayland && (cgo || ci)

package platform

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
)

// fynePlatform names the variable that makes Fyne take "x11" or "wayland".
const fynePlatform = "FYNE_PLATFORM"

// chooseDisplay finds a display that answers and, if only one does, holds Fyne to it.
// Left alone, Fyne 2.8.1 tries Wayland even in an X11 session, and libwayland
// complains where XDG_RUNTIME_DIR is not set.
func chooseDisplay(openX11 func() bool) error {
	x11, wayland := checkX11(openX11), checkWayland()
	switch asked := os.Getenv(fynePlatform); {
	case asked == "x11":
		return noDisplay(x11)
	case asked == "wayland":
		return noDisplay(wayland)
	case x11 != nil && wayland != nil:
		return noDisplay(fmt.Errorf("%w, and %w", x11, wayland))
	case wayland != nil:
		return os.Setenv(fynePlatform, "x11")
	case x11 != nil:
		return os.Setenv(fynePlatform, "wayland")
	}
	return nil
}

func noDisplay(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("no display: %w", cause)
}

func checkX11(open func() bool) error {
	name := os.Getenv("DISPLAY")
	if name == "" {
		return errors.New("DISPLAY is not set")
	}
	if !open() {
		return fmt.Errorf("DISPLAY %q does not answer", name)
	}
	return nil
}

func checkWayland() error {
	if os.Getenv("WAYLAND_SOCKET") != "" {
		return nil // the compositor has handed over an open connection
	}
	name := os.Getenv("WAYLAND_DISPLAY")
	if name == "" {
		return errors.New("WAYLAND_DISPLAY is not set")
	}
	socket := name
	if !filepath.IsAbs(socket) {
		socket = filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), name)
	}
	if !filepath.IsAbs(socket) {
		return fmt.Errorf("WAYLAND_DISPLAY %q needs XDG_RUNTIME_DIR", name)
	}
	connection, err := net.Dial("unix", socket)
	if err != nil {
		return fmt.Errorf("WAYLAND_DISPLAY %q does not answer", name)
	}
	return connection.Close()
}
