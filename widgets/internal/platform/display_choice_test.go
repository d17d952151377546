//go:build linux && !android && !wayland && (cgo || ci)

package platform

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFyneIsHeldToADisplayThatAnswers(t *testing.T) {
	folder := t.TempDir()
	compositor, err := net.Listen("unix", filepath.Join(folder, "live"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = compositor.Close() })

	for environment, want := range map[string]string{
		"DISPLAY=live":                      "x11",
		"DISPLAY=live WAYLAND_DISPLAY=live": "x11",
		"DISPLAY=live WAYLAND_DISPLAY=dead XDG_RUNTIME_DIR=$folder":   "x11",
		"DISPLAY=live WAYLAND_DISPLAY=live XDG_RUNTIME_DIR=$folder":   "",
		"DISPLAY=dead WAYLAND_DISPLAY=live XDG_RUNTIME_DIR=$folder":   "wayland",
		"WAYLAND_DISPLAY=$folder/live":                                "wayland",
		"WAYLAND_SOCKET=3":                                            "wayland",
		"FYNE_PLATFORM=x11 DISPLAY=live WAYLAND_DISPLAY=$folder/live": "x11",
		"FYNE_PLATFORM=x11 WAYLAND_DISPLAY=$folder/live":              "no display: DISPLAY is not set",
		"FYNE_PLATFORM=wayland DISPLAY=live":                          "no display: WAYLAND_DISPLAY is not set",
		"":                                                            "no display: DISPLAY is not set, and WAYLAND_DISPLAY is not set",
		"DISPLAY=dead WAYLAND_DISPLAY=live":                           `no display: DISPLAY "dead" does not answer, and WAYLAND_DISPLAY "live" needs XDG_RUNTIME_DIR`,
	} {
		for _, name := range []string{"DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_RUNTIME_DIR", fynePlatform} {
			t.Setenv(name, "")
		}
		for setting := range strings.FieldsSeq(environment) {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, strings.ReplaceAll(value, "$folder", folder))
		}
		err := chooseDisplay(func() bool { return os.Getenv("DISPLAY") == "live" })
		got := os.Getenv(fynePlatform)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("with %q: got %q, want %q", environment, got, want)
		}
	}
}
